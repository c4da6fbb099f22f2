"""A cache of bounded size that is as fast as a dict where it hits, and that can be pickled."""

from collections.abc import Callable, Iterable, Iterator

MOST_REMEMBERED = 100_000


class Memo[K, V](dict[K, V]):
    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._work_out(key)
        return value

    def each(self, keys: Iterable[K]) -> Iterator[V]:
        return map(self.__getitem__, keys)
