"""What each move is made of, and which move some acts amount to."""

import numpy as np

from callersim.engine.acts import NONE, Intent
from callersim.engine.compiled import rule
from callersim.engine.sets import set_of
from callersim.schema.behaviour import Move

# The act that leads, the intent of the slots that follow, and the act that closes.
_PARTS = {
    Move.SILENCE: (NONE, NONE, NONE),
    Move.INFORM: (NONE, Intent.INFORM, NONE),
    Move.AFFIRM_INFORM: (Intent.AFFIRM, Intent.INFORM, NONE),
    Move.NEGATE_INFORM: (Intent.NEGATE, Intent.INFORM, NONE),
    Move.HELLO_INFORM: (Intent.HELLO, Intent.INFORM, NONE),
    Move.INSTEAD: (Intent.REQALTS, Intent.INFORM, NONE),
    Move.REQUEST: (NONE, Intent.REQUEST, NONE),
    Move.CONFIRM: (NONE, Intent.CONFIRM, NONE),
    Move.REQALTS: (Intent.REQALTS, NONE, NONE),
    Move.AFFIRM: (Intent.AFFIRM, NONE, NONE),
    Move.NEGATE: (Intent.NEGATE, NONE, NONE),
    Move.THANKS_BYE: (Intent.THANKYOU, NONE, Intent.BYE),
    Move.BYE: (NONE, NONE, Intent.BYE),
    Move.THANKS: (Intent.THANKYOU, NONE, NONE),
    Move.HELLO: (Intent.HELLO, NONE, NONE),
    Move.ACK: (Intent.ACK, NONE, NONE),
    Move.PARDON: (Intent.REPEAT, NONE, NONE),
    Move.RESTART: (Intent.RESTART, NONE, NONE),
    Move.DENY: (Intent.DENY, NONE, NONE),
    Move.DENY_INFORM: (Intent.DENY, Intent.INFORM, NONE),
    Move.SCRATCH: (Intent.SCRATCH, NONE, NONE),
    Move.HELP: (Intent.HELP, NONE, NONE),
    Move.CHANGE: (NONE, Intent.INFORM, NONE),
    Move.CARRY_ON: (NONE, Intent.INFORM, NONE),
    Move.CHOOSE: (Intent.CHOOSE, NONE, NONE),
}
LEAD, VERB, CLOSE = (np.array([_PARTS[move][part] for move in Move]) for part in range(3))
MOVES = len(Move)

INFORMING = set_of(*(move for move in Move if VERB[move] == Intent.INFORM))
LEAVING = set_of(Move.THANKS_BYE, Move.BYE)
DENYING = set_of(Move.DENY, Move.DENY_INFORM)
OF_ONE_SLOT = set_of(Move.CONFIRM, Move.CHANGE)
# These give the system nothing to get wrong.
IDLE = LEAVING | set_of(Move.SILENCE, Move.THANKS, Move.HELLO, Move.ACK, Move.PARDON)
IDLE |= set_of(Move.RESTART, Move.SCRATCH, Move.HELP)

_MOST_TELLING_FIRST = np.array(
    [
        *(Move.THANKS_BYE, Move.BYE, Move.RESTART, Move.SCRATCH, Move.CHOOSE, Move.REQUEST),
        *(Move.DENY_INFORM, Move.NEGATE_INFORM, Move.INSTEAD, Move.AFFIRM_INFORM),
        *(Move.HELLO_INFORM, Move.INFORM, Move.CONFIRM, Move.DENY, Move.NEGATE, Move.REQALTS),
        *(Move.AFFIRM, Move.HELP, Move.PARDON, Move.THANKS, Move.HELLO, Move.ACK),
    ]
)
_NEEDS = np.array([set_of(*(part for part in _PARTS[move] if part != NONE)) for move in Move])


@rule
def move_of(intents: int) -> int:
    """The move closest to a real caller's acts. CHANGE and CARRY_ON look like INFORM."""
    for move in _MOST_TELLING_FIRST:
        if intents & _NEEDS[move] == _NEEDS[move]:
            return move
    return Move.SILENCE
