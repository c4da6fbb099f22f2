"""Error cues and the strategies that answer them (Shin 2008, chapter 3).

These rules tag real and simulated calls alike.
"""

from callersim.caller.moves import IDLE, INFORMING, LEAVING
from callersim.engine.acts import Intent, Speech, same_words
from callersim.engine.compiled import rule
from callersim.engine.sets import has, set_of
from callersim.engine.state import Caller
from callersim.schema.behaviour import Cue, Fact, Move, Phase, Strategy

_CONTRADICTING = set_of(Move.NEGATE, Move.NEGATE_INFORM)
_AFFIRMING = set_of(Move.AFFIRM, Move.AFFIRM_INFORM)
_ASKING = set_of(Move.REQUEST, Move.CONFIRM)


@rule
def find_cue(caller: Caller, wanted: int) -> int:
    """How the prompt just heard shows that something has gone wrong, if it does."""
    notice, progress = caller.notice, caller.progress
    tried = not has(IDLE, caller.last_move)
    if notice.off_task:
        return Cue.NON_SEQUITUR if tried else Cue.NONE
    if notice.wrong & (notice.confirming | notice.asked):
        return Cue.EXPLICIT_CONFIRM
    if notice.wrong & (notice.restated | progress.said):
        return Cue.IMPLICIT_CONFIRM
    if not tried:
        return Cue.NONE
    if has(notice.intents, Intent.REPEAT):
        return Cue.REJECT
    ignored = False
    if has(_ASKING, caller.last_move):
        ignored = not notice.answered & progress.last_slots
    elif caller.last_move == Move.REQALTS:
        ignored = not (notice.new_offer or has(notice.intents, Intent.CANTHELP))
    elif has(INFORMING, caller.last_move) and has(notice.intents, Intent.CANTHELP):
        ignored = notice.repeated and progress.last_informed & wanted & ~notice.restated != 0
    if notice.asked & progress.said or (notice.repeated and (ignored or notice.confirming != 0)):
        return Cue.SYSTEM_REPEAT
    return Cue.NON_SEQUITUR if ignored and not notice.confirming else Cue.NONE


@rule
def has_its_answers(caller: Caller) -> bool:
    """The caller has been told all that it came to ask, though maybe about the wrong thing."""
    return caller.facts[Fact.PENDING] == 0 and caller.facts[Fact.ANSWERED] > 0


@rule
def strategy_of_move(caller: Caller, move: int) -> int:
    """What the move would amount to now. REPHRASE stands for saying a thing again in any words."""
    if has(LEAVING, move):
        if caller.phase == Phase.DONE:
            return Strategy.OTHER
        return Strategy.ACQUIESCE if has_its_answers(caller) else Strategy.HANG_UP
    if move == Move.RESTART:
        return Strategy.START_OVER
    if has(_CONTRADICTING, move):
        return Strategy.CONTRADICT
    if has(_AFFIRMING, move) and caller.notice.wrong:
        return Strategy.ACQUIESCE
    if move == Move.REQUEST and caller.phase == Phase.BAD_OFFER:
        return Strategy.ACQUIESCE
    if has(INFORMING, move) or (move == caller.last_move and not has(IDLE, move)):
        return Strategy.REPHRASE
    if move == Move.CONFIRM or move == Move.PARDON:
        return Strategy.ASK
    return Strategy.OTHER


@rule
def strategy_of(caller: Caller, said: Speech) -> int:
    """What the reply just made amounts to, where an error stands."""
    if caller.open_cue == Cue.NONE:
        return Strategy.OTHER
    strategy = strategy_of_move(caller, caller.move)
    if strategy != Strategy.REPHRASE:
        return strategy
    if same_words(said.words, caller.last.words):
        return Strategy.REPEAT
    progress = caller.progress
    again = (
        progress.said | progress.misheard if has(INFORMING, caller.move) else progress.last_slots
    )
    return Strategy.OTHER if caller.picked and not caller.picked & again else Strategy.REPHRASE
