"""A call to a bot, with what the test saw in it."""

import msgspec

from callersim.schema.call import Act, Call

BLAMES = ("bot", "channel", "simulator", "infrastructure")
BREAKDOWNS = ("crash", "timeout", "bad_reply", "empty_reply")  # they need no reading to be seen
KINDS = {
    "crash": "The bot raised an error",
    "timeout": "No reply came in time",
    "bad_reply": "The reply could not be used",
    "empty_reply": "The bot said nothing",
    "loop": "The bot kept asking what it had been told",
    "wrong_value": "The bot took or committed to a value that the caller did not say",
    "correction_ignored": "The bot kept a value that the caller had corrected",
    "slot_forgotten": "The bot asked again for something that it had",
    "request_unanswered": "The caller asked, and was never told",
    "wrong_answer": "The bot contradicted the database",
    "early_success": "The bot claimed success before it had what it needs",
    "dead_end": "The bot stopped taking part",
    "state_leak": "The bot used a value from another call",
    "backend_mismatch": "The check of the back end failed",
    "unconfirmed_value": "A misheard value was committed without being confirmed",
    "accepted_error": "A misheard value was said back, and still got through",
    "unread": "The reader could not read this",
    "unexplained": "A call failed on a clean line, and no fault was seen",
    "unreachable": "No connection could be made",
    "connection_lost": "The connection broke",
    "rate_limited": "The server kept answering 429",
    "refused": "The server turned the request down",
}


class Note(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """About one turn's reply."""

    latency: float | None = None  # None where the bot was not asked
    guesses: tuple[Act, ...] = ()
    unread: tuple[str, ...] = ()


class Sighting(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One fault in one call, seen in the reply of `turn`."""

    kind: str
    blame: str
    subject: str
    turn: int
    message: str
    by_guess: bool = False  # it rests on a guess of the reader's, so other calls must bear it out

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.subject}" if self.subject else self.kind


class BotCall(Call, frozen=True, kw_only=True, gc=False):
    """Its last turn holds the bot's answer to the caller's last words, or the lack of one."""

    wer: float | None = None  # as asked for
    checked: bool | None = None  # what the check of the back end said
    notes: tuple[Note, ...] = ()
    findings: tuple[Sighting, ...] = ()
