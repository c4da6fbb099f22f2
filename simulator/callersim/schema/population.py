"""Profile files that extend or mix others, resolved to a flat list of weighted profiles."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from callersim.schema.documents import Document
from callersim.schema.errors import InputError, PlacedError, positive
from callersim.schema.files import PathLike, locate
from callersim.schema.profile import Profile

MOST_MEMBERS = 100
MOST_LINKS = 30

ProfileSource = PathLike | Profile | Sequence[PathLike] | Mapping[str, float]


class Member(NamedTuple):
    name: str | None
    share: float
    profile: Profile


def load_population(source: ProfileSource) -> list[Member]:
    """Read a bundled profile, a profile file, or a folder with `profile.yaml`.

    A list of these is an even mix, and a mapping gives each a weight.
    """
    if isinstance(source, Profile):
        return [Member(None, 1.0, source)]
    resolver = _Resolver()
    if isinstance(source, str) or not isinstance(source, Sequence | Mapping):
        return resolver.members(_locate(source, Path()), ())
    given = source.items() if isinstance(source, Mapping) else [(link, 1.0) for link in source]
    weights = [(link, positive(f"profile[{link!r}]", weight)) for link, weight in given]
    total = sum(weight for _, weight in weights)
    members = [
        member._replace(share=member.share * weight / total)
        for link, weight in weights[: MOST_MEMBERS + 1]
        for member in resolver.members(_locate(link, Path()), ())
    ]
    if not 0 < len(members) <= MOST_MEMBERS:
        raise InputError(f"`profile` must mix from 1 to {MOST_MEMBERS} profiles")
    return members


def _locate(source: PathLike, start: Path) -> Path:
    return locate(source, "profile", "callersim.user_profiles", start)


def _name(path: Path) -> str:
    return path.resolve().parent.name if path.name == "profile.yaml" else path.stem


class _Resolver:
    def __init__(self) -> None:
        self._known: dict[Path, list[Member]] = {}

    def members(self, path: Path, chain: tuple[Path, ...]) -> list[Member]:
        """`chain` holds the files that led to this one."""
        if path.resolve() not in self._known:
            document = Document(path, has_switches=True)
            own = document.read(Profile)
            with document.placing_errors():
                bases = self._bases(own, (*chain, path))
            found = [
                Member(name, share, _unlinked(document.read(Profile, base)))
                for name, share, base in bases
            ]
            if len(found) < 2 and not own.population:
                found = [Member(_name(path), 1.0, found[0].profile if found else own)]
            self._known[path.resolve()] = found
        return self._known[path.resolve()]

    def _bases(self, own: Profile, chain: tuple[Path, ...]) -> list[Member]:
        """The members that the file's own keys are laid over."""
        if own.extends and own.population:
            raise PlacedError("give `extends` or `population`, not both", "population")
        if own.extends:
            return self._linked(own.extends, chain, "extends")
        if not (own.population or own.moves):
            raise PlacedError("the profile has no `moves`; start it with `extends: default`")
        bases, total = [], sum(own.population.values())
        for link, weight in own.population.items():
            linked = self._linked(link, chain, "population", link)
            bases += [m._replace(share=m.share * weight / total) for m in linked if weight]
            if len(bases) > MOST_MEMBERS:
                raise PlacedError(f"it mixes over {MOST_MEMBERS} profiles; drop some", "population")
        return bases

    def _linked(self, link: str, chain: tuple[Path, ...], *place: str) -> list[Member]:
        try:
            path = _locate(link, chain[-1].parent)
        except InputError as error:
            raise PlacedError(str(error), *place) from None
        if path.resolve() in map(Path.resolve, chain):
            circle = " -> ".join(step.name for step in (*chain, path))
            raise PlacedError(f"`{place[0]}` is circular: {circle}; remove one link", *place)
        if len(chain) > MOST_LINKS:
            raise PlacedError(f"profiles are chained over {MOST_LINKS} deep; join some", *place)
        return self.members(path, chain)


def _unlinked(profile: Profile) -> Profile:
    return msgspec.structs.replace(profile, extends=None, population={})
