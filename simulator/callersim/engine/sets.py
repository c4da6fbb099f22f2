"""Small sets of slots, intents or moves, as the bits of an integer."""

from callersim.engine.compiled import rule


@rule
def has(members: int, member: int) -> bool:
    return (members >> member) & 1 == 1


@rule
def size(members: int) -> int:
    count = 0
    while members:  # LLVM makes this loop one instruction
        members &= members - 1
        count += 1
    return count


@rule
def lowest(members: int) -> int:
    """The first member of a set that is not empty."""
    return size((members & -members) - 1)


def set_of(*members: int) -> int:
    return sum({1 << member for member in members})
