"""One call with a bot in progress: its replies, read and put into the caller's terms."""

from callersim.bots.lines import Lines
from callersim.bots.protocol import BotError, Reply
from callersim.engine.codebook import TO_FOLLOW_TEXT
from callersim.reading.context import after
from callersim.reading.hunches import Hunches
from callersim.reading.lexicon import Lexicon
from callersim.reading.reading import Context, Reader, Reading
from callersim.schema.call import Act, Prompt, Turn
from callersim.testing.automaton import START, move_of, state_of
from callersim.testing.records import Note, Sighting
from callersim.testing.stock import meets


class Talk:
    def __init__(self, number: int, reader: Reader, lexicon: Lexicon) -> None:
        self.number, self.session = number, Lines.new_session()
        self.notes: list[Note] = []
        self.state, self.move = START, ""  # in the bot's automaton
        self.fault: Sighting | None = None
        self.closing: Prompt | None = None
        self.is_over = self.has_booked = False
        self._reader, self._lexicon, self._context = reader, lexicon, Context()
        self._hunches = Hunches(lexicon)
        self._stated: dict[str, str] = {}  # values said back, and not told again since

    def note_turn(self, turn: Turn) -> None:
        context = after(self._context, turn.user.acts)
        self._hunches.note_turn(turn, is_new_task=context.task != self._context.task)
        if context.task != self._context.task:
            self._stated, self.has_booked = {}, False
        for act in turn.user.acts:
            if act.intent == "inform" and self._stated.get(act.slot or "") != act.value:
                self._stated.pop(act.slot or "", None)
        self._context, self.move = context, move_of(turn.user.acts)
        if turn.system.text or turn.system.acts:
            self.state = state_of(turn.system.acts)

    def read(self, reply: Reply, latency: float) -> Prompt:
        text = reply.text + (f"\n({' / '.join(reply.buttons)})" if reply.buttons else "")
        if reply.acts is None:
            reading = self._hunches.amend(self._reader(text, self._context), text, self._context)
        else:
            reading = Reading(reply.acts)
        unread = () if "bye" in self.move.split() else tuple(reading.unread)  # nobody is listening
        self.notes.append(Note(round(latency, 4), tuple(reading.guesses), unread))
        ends = reply.ended and Act("bye") not in reading.acts
        return Prompt(text, (*reading.acts, *[Act("bye")] * ends))

    def fail(self, error: BotError) -> Sighting:
        self.fault = Sighting(error.kind, error.blame, error.subject, len(self.notes), str(error))
        self.notes.append(Note())
        self.closing = Prompt()
        return self.fault

    def for_the_caller(self, prompt: Prompt, ended: bool) -> tuple[Act, ...]:
        """The acts as the caller and the judge take them.

        A booking covers what it leaves unsaid: with the value last said back, or else an unknown
        one. A goodbye after serving the caller is a courtesy, and the caller may still go on.
        """
        task = self._context.task or self._lexicon.subjects[0].task
        told, acts = dict(self._context.told), []
        for act in prompt.acts:
            subject, wish = (
                self._lexicon.by_name.get((task, act.slot or "")),
                told.get(act.slot or ""),
            )
            if subject and act.value and act.intent in ("impl-conf", "expl-conf", "book"):
                if (
                    wish
                    and subject.shape in ("time", "date")
                    and subject.field.operator == "equals"
                    and meets(subject, act.value, wish)
                ):
                    act = Act(act.intent, act.slot, wish, act.task)  # "7:30" for 19:30, or "Friday"
                self._stated[subject.name] = act.value or ""
            acts.append(act)
        intents = {act.intent for act in acts}
        if "book" in intents:
            named = {act.slot for act in acts if act.intent == "book"}
            details = (
                s.name
                for s in self._lexicon.subjects
                if s.task == task and s.is_told and not s.field.column
            )
            unnamed = [slot for slot in details if slot in told and slot not in named]
            acts = [a for a in acts if a.intent != "impl-conf" or a.slot not in unnamed]
            acts += (
                Act("book", s, self._stated.get(s, TO_FOLLOW_TEXT), self._context.task)
                for s in unnamed
            )
        self.has_booked |= bool(intents & {"book", "offer"})
        return tuple(a for a in acts if a.intent != "bye" or ended or not self.has_booked)
