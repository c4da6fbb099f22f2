"""The kinds of profile that can be fitted: ours, and the baselines of Shin 2008, section 2.2.5.

They differ only in what a choice may depend on.
"""

from typing import NamedTuple

from callersim.engine.sets import set_of
from callersim.schema.behaviour import Fact, Move, Role, SystemAct


class Model(NamedTuple):
    shapes: list[tuple[Fact, ...]]
    roles: tuple[Role, ...]
    slot_shapes: list[tuple[Fact, ...]] = [()]
    consistent: bool = False
    personal: bool = False  # it has traits, recovery, barge-in and all the rest
    replies: dict[SystemAct, int] = {}  # the only moves that may follow each of these


_ASKED = (Role.ASKED_WANTED, Role.ASKED_FREE, Role.STOP, Role.STOP_WHEN_OPEN, Role.STOP_WHEN_ASKED)
_TELLING = set_of(Move.SILENCE, Move.INFORM)

MODELS = {
    # The shapes were chosen by cross-validation, by caller, on DSTC2's train split.
    "full": Model(
        [
            (),
            (Fact.PROMPT,),
            (Fact.PHASE,),
            (Fact.CUE,),
            (Fact.LAST_MOVE,),
            (Fact.TROUBLE,),
            (Fact.TURN,),
            (Fact.STYLE,),
            (Fact.FALLBACK,),
            (Fact.SILENCES,),
            (Fact.PHASE, Fact.VOLUNTEERED),
            (Fact.PROMPT, Fact.PHASE),
            (Fact.PROMPT, Fact.LAST_MOVE),
            (Fact.PHASE, Fact.UNSAID, Fact.UNSHOWN),
            (Fact.PHASE, Fact.PENDING, Fact.ANSWERED),
        ],
        tuple(Role),
        [(), (Fact.PROMPT,), (Fact.STYLE,), (Fact.UNSAID,), (Fact.TROUBLE,)],
        consistent=True,
        personal=True,
    ),
    "bigram": Model([(), (Fact.ACT,)], _ASKED),
    "trigram": Model([(), (Fact.ACT,), (Fact.ACT, Fact.LAST_MOVE)], (*_ASKED, Role.SAID_LAST)),
    # Levin's user answers a greeting or a question with values, and a check with yes or no.
    "levin": Model(
        [(), (Fact.ACT,)],
        _ASKED,
        replies={
            SystemAct.OPEN: _TELLING,
            SystemAct.REQUEST: _TELLING,
            SystemAct.CONFIRM: set_of(Move.AFFIRM, Move.NEGATE),
        },
    ),
    # Pietquin's user holds each prompt against its goal, and remembers what it has told.
    "pietquin": Model(
        [(), (Fact.PROMPT,), (Fact.PHASE,)],
        (*_ASKED, Role.WRONG, Role.RELAXED, Role.UNSAID, Role.PENDING, Role.UNANSWERED),
        consistent=True,
    ),
}
