"""The words in which a profile describes behaviour. None of them names a domain.

A profile spells each member in lower case. `docs/profiles.md` says what each one means.
"""

from enum import IntEnum, auto


class Named(IntEnum):
    """Members count from 0, so that they index tables."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count

    @classmethod
    def names(cls) -> list[str]:
        return list(map(str.lower, cls.__members__))


class Move(Named):
    """The frame of a reply, before its slots are picked."""

    SILENCE = auto()
    INFORM = auto()
    AFFIRM_INFORM = auto()
    NEGATE_INFORM = auto()
    HELLO_INFORM = auto()
    INSTEAD = auto()
    REQUEST = auto()
    CONFIRM = auto()
    REQALTS = auto()
    AFFIRM = auto()
    NEGATE = auto()
    THANKS_BYE = auto()
    BYE = auto()
    THANKS = auto()
    HELLO = auto()
    ACK = auto()
    PARDON = auto()
    RESTART = auto()
    DENY = auto()
    DENY_INFORM = auto()
    SCRATCH = auto()
    HELP = auto()
    CHANGE = auto()
    CARRY_ON = auto()
    CHOOSE = auto()


class SystemAct(Named):
    """What the system has just done, as anyone can see it without knowing the goal."""

    OPEN = auto()
    REQUEST = auto()
    CONFIRM = auto()
    OFFER = auto()
    ANSWER = auto()
    NO_MATCH = auto()
    ANYTHING_ELSE = auto()
    REJECT = auto()


class PromptKind(Named):
    """What the system has just done, as the caller sees it."""

    OPEN = auto()
    ASK_WANTED = auto()
    ASK_FREE = auto()
    CONFIRM_RIGHT = auto()
    CONFIRM_WRONG = auto()
    SELECT = auto()
    NEW_OFFER = auto()
    SAME_OFFER = auto()
    ANSWER = auto()
    NO_MATCH = auto()
    WRONG_NO_MATCH = auto()
    NO_OTHER = auto()
    ANYTHING_ELSE = auto()
    REJECT = auto()


class Phase(Named):
    """How far the caller is with its task."""

    SEARCHING = auto()
    BAD_OFFER = auto()
    UNTESTED_OFFER = auto()
    WANTS_ANOTHER = auto()
    ASKING = auto()
    DONE = auto()


class Cue(Named):
    """How the system has shown the caller an error (Shin 2008, table A.1)."""

    NONE = auto()
    EXPLICIT_CONFIRM = auto()
    IMPLICIT_CONFIRM = auto()
    REJECT = auto()
    SYSTEM_REPEAT = auto()
    NON_SEQUITUR = auto()
    HELP = auto()


class Strategy(Named):
    """How the caller responds to an error (Shin 2008, table A.2)."""

    OTHER = auto()
    REPEAT = auto()
    REPHRASE = auto()
    CONTRADICT = auto()
    CHANGE_REQUEST = auto()
    START_OVER = auto()
    SCRATCH = auto()
    ASK = auto()
    ACQUIESCE = auto()
    HANG_UP = auto()


class Manner(Named):
    """How an utterance can differ from ordinary speech."""

    HYPERARTICULATED = auto()
    DISFLUENT = auto()
    FRUSTRATED = auto()
    OFF_TOPIC = auto()
    FRAGMENT = auto()
    BY_REFERENCE = auto()


class Style(Named):
    """How many words the caller has spent on a slot in this call: up to 2, up to 4, or more."""

    UNKNOWN = auto()
    TERSE = auto()
    PLAIN = auto()
    WORDY = auto()


class Fallback(Named):
    """Where the caller stands with its second wish."""

    NONE = auto()
    HELD = auto()
    DUE = auto()
    TOLD = auto()


class Fact(Named):
    """What a row of the move table or the slot table can depend on."""

    ACT = auto()
    PROMPT = auto()
    PHASE = auto()
    CUE = auto()
    LAST_MOVE = auto()
    UNSAID = auto()
    UNSHOWN = auto()
    PENDING = auto()
    ANSWERED = auto()
    TROUBLE = auto()
    TURN = auto()
    STYLE = auto()
    FALLBACK = auto()
    VOLUNTEERED = auto()
    SILENCES = auto()


def _up_to(most: int) -> list[str]:
    return [*map(str, range(most)), f"{most}+"]


LEVELS = {
    Fact.ACT: SystemAct.names(),
    Fact.PROMPT: PromptKind.names(),
    Fact.PHASE: Phase.names(),
    Fact.CUE: Cue.names(),
    Fact.LAST_MOVE: Move.names(),
    Fact.UNSAID: _up_to(2),
    Fact.UNSHOWN: _up_to(1),
    Fact.PENDING: _up_to(2),
    Fact.ANSWERED: _up_to(2),
    Fact.TROUBLE: _up_to(3),
    Fact.TURN: _up_to(2),
    Fact.STYLE: Style.names(),
    Fact.FALLBACK: Fallback.names(),
    Fact.VOLUNTEERED: _up_to(1),
    Fact.SILENCES: _up_to(2),
}


class Role(Named):
    """What a slot is to the caller just now. A slot has one standing, and any of the marks."""

    # Standings of a slot to tell.
    ASKED_WANTED = auto()
    ASKED_FREE = auto()
    WRONG = auto()
    RELAXED = auto()
    UNSAID = auto()
    TOLD = auto()
    GROUNDED = auto()
    INDIFFERENT = auto()
    FREE = auto()
    WAIVED = auto()
    # Standings of an item to ask for.
    PENDING = auto()
    UNANSWERED = auto()
    ANSWERED = auto()
    VOLUNTEERED = auto()
    UNSHOWN = auto()
    UNWANTED = auto()
    # Marks.
    CHECKED = auto()
    MENTIONED = auto()
    SAID_LAST = auto()
    FIRST = auto()
    SEARCHABLE = auto()
    # Saying no more, and its marks.
    STOP = auto()
    STOP_AFTER_TWO = auto()
    STOP_WHEN_OPEN = auto()
    STOP_WHEN_ASKED = auto()
    STOP_WHEN_LAST_HAD_ONE = auto()
    STOP_WHEN_LAST_HAD_MORE = auto()


class Pick(Named):
    """Which slot of which kind of move is being picked."""

    INFORM = auto()
    INFORM_MORE = auto()
    INSTEAD = auto()
    REQUEST = auto()
    REQUEST_MORE = auto()
    CONFIRM = auto()
