"""The reader that needs only a scenario.

Each sentence is sorted by its cue words, and its values go to slots. What the values amount to, a
confirmation, an offer or a booking, is settled once the whole reply has been seen.
"""

import re
from collections import Counter

from callersim.engine.memo import Memo
from callersim.reading.cues import cues_in, pattern
from callersim.reading.draft import Draft, acts_of
from callersim.reading.examples import Examples
from callersim.reading.lexicon import Learned, Lexicon
from callersim.reading.mentions import Sentence, sentences_of
from callersim.reading.options import set_lists_aside, without_superseded
from callersim.reading.reading import Context, Reading
from callersim.reading.sentences import answer_in, read_sentence, refuse
from callersim.reading.slots import Found, values_in
from callersim.schema.domain import Domain, load_scenario
from callersim.schema.files import PathLike

MOST_CHARACTERS = 5000  # of a reply; the rest is not read


class RuleReader:
    """Call it with a bot's reply, and get a `Reading`."""

    def __init__(self, scenario: PathLike | Domain, *, learned: Learned | None = None) -> None:
        self.domain = load_scenario(scenario)
        self.lexicon = Lexicon(self.domain, learned)
        self._examples = Examples(self.domain, self.lexicon)
        self._readings = Memo(self._read)

    def __call__(self, text: str, context: Context = Context()) -> Reading:  # noqa: B008
        return self._readings[text[:MOST_CHARACTERS], context]

    def task_of(self, sentences: list[Sentence], context: Context) -> str:
        """The caller's task, unless the reply's words point only to another."""
        services = self.domain.services
        if len(services) == 1:
            return services[0].name
        votes = Counter({context.task or services[0].name: 1.5})
        for sentence in sentences:
            for mention in (m for m in sentence.mentions if m.shape is None):
                votes.update({subject.task for subject, _ in mention.meanings})
            words = sentence.skeleton
            named = [
                s.name
                for s in services
                if any(re.search(rf"\b{re.escape(c)}", words) for c in s.called)
            ]
            votes.update(named * 2 if len(named) == 1 else [])
        return votes.most_common(1)[0][0]

    def _read(self, key: tuple[str, Context]) -> Reading:
        text, context = key
        sentences = sentences_of(text, self.lexicon)
        task = self.task_of(sentences, context)
        reply = Draft(task, [s for s in self.lexicon.subjects if s.task == task], context)
        others = []
        for sentence in sentences:
            found = without_superseded(sentence, values_in(sentence, task, context))
            if not self._by_example(sentence, found, reply):
                read_sentence(sentence, found, reply)
                others.append(sentence)
        set_lists_aside(reply)
        acts, guesses = acts_of(reply, len(self.domain.services) > 1)
        if not acts and not reply.unread:
            reply.unread += (s.text.strip() for s in others if not _is_filler(s.skeleton))
        elif acts and not reply.unread and not {a.intent for a in acts} & {"inform", "repeat"}:
            reply.unread += reply.maybe_answers
        return Reading(acts, guesses, tuple(reply.unread))

    def _by_example(self, sentence: Sentence, found: list[Found], reply: Draft) -> bool:
        acts = self._examples.acts_for(sentence)
        for intent, slot in acts or ():
            subject = self.lexicon.by_name.get((reply.task, slot or ""))
            if intent == "request" and subject:
                reply.asked.append(subject)
            elif intent == "inform" and subject:
                reply.stated.append(answer_in(subject, sentence, found))
            elif intent in ("expl-conf", "impl-conf", "canthelp", "offer", "book"):
                sure = [f._replace(is_guess=False) for f in found]
                if intent == "canthelp":
                    refuse(sure, reply)
                else:
                    reply.stated += sure
                    reply.cues |= {"expl-conf": {"confirm"}, "book": {"book", "whole"}}.get(
                        intent, {"ack"}
                    )
            elif intent != "ignore":
                reply.plain.append(intent)
        return acts is not None


def _is_filler(skeleton: str) -> bool:
    """Whether it only acknowledges or stalls."""
    rest = pattern("ack").sub("", skeleton)
    return "stalls" in cues_in(skeleton) or (rest != skeleton and len(rest.split()) <= 2)
