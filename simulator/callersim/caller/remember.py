"""The caller remembers what it said, whatever was heard."""

from callersim.caller.moves import IDLE, INFORMING
from callersim.caller.perceive import forget
from callersim.caller.recovery import strategy_of
from callersim.engine.acts import Speech, copy_acts, copy_words
from callersim.engine.compiled import rule
from callersim.engine.sets import has
from callersim.engine.state import Caller
from callersim.schema.behaviour import Move


@rule
def remember(caller: Caller, said: Speech) -> None:
    """Close the turn whose move and slots are `caller.move` and `caller.picked`."""
    progress = caller.progress
    caller.strategy = strategy_of(caller, said)
    informed = caller.picked if has(INFORMING, caller.move) else 0
    progress.said |= informed
    progress.misheard &= ~informed
    progress.requested |= caller.picked & ~informed
    progress.last_slots, progress.last_informed = caller.picked, informed
    if caller.move == Move.RESTART:
        forget(progress)
    if not has(IDLE, caller.move):
        copy_acts(said.acts, caller.last.acts)
        copy_words(said.words, caller.last.words)
    caller.last_move = caller.move
    caller.turns += 1
