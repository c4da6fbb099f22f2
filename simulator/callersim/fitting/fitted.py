"""`fit`: from a corpus to the three files that simulate its callers."""

import tempfile
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from callersim.corpora.derive import Derived, derived_in
from callersim.corpora.logs import replayable
from callersim.corpora.outline import outline
from callersim.corpora.pairs import post_edit_splits
from callersim.corpora.reading import Corpus, ScenarioSource, all_calls, describe, is_folder
from callersim.drafting.init import init
from callersim.drafting.tables import read_table
from callersim.fitting.channel import KINDS, fit_channel
from callersim.fitting.given import copy_to_fit, covers
from callersim.fitting.goal_weights import tune_weights
from callersim.fitting.models import MODELS
from callersim.fitting.phrasings import add_phrasings
from callersim.fitting.privacy import SEVERAL
from callersim.fitting.profile import fit_profile
from callersim.fitting.scenario import fit_scenario
from callersim.runner.replay import retrace
from callersim.schema.call import Call
from callersim.schema.channel import MARKS, Channel, place_of
from callersim.schema.database import Database, as_csv, read_database
from callersim.schema.documents import Document, to_yaml
from callersim.schema.domain import Domain, load_scenario, resolve
from callersim.schema.errors import InputError, PlacedError, one_of
from callersim.schema.files import PathLike, replacing
from callersim.schema.profile import Profile
from callersim.schema.scenario import Scenario
from callersim.schema.spoken import Words, bare, words_of

_HEADING = (
    "Written by `callersim fit`, which replaces it on the next fit into this folder.\n"
    f"Words from the calls appear only if at least {SEVERAL} different callers used them."
)


@dataclass(frozen=True)
class Fitted:
    """What `fit` found. `scenario`, `profile` and `channel` go straight into `simulate`."""

    scenario: Domain | None  # None, like the profile, where the corpus has only said and heard text
    profile: Profile | None
    channel: Channel | None  # None where the corpus shows no errors
    calls: int
    _scenario_file: Scenario | None = None
    _databases: dict[str, bytes] = field(default_factory=dict)  # by their files' names
    is_private: bool = True  # it has only words that several callers used
    derived: Derived = field(
        default_factory=Derived
    )  # how much of the text was understood, where acts were missing

    def save(self, folder: PathLike) -> list[Path]:
        """Write the files, and return their paths. They replace only an earlier fit."""
        folder = Path(folder).expanduser()
        parts = {"profile": self.profile, "channel": self.channel, "scenario": self._scenario_file}
        paths = {name: folder / f"{name}.yaml" for name in parts}
        heading = _HEADING if self.is_private else _HEADING.splitlines()[0]
        files = {paths[n]: to_yaml(part, heading) for n, part in parts.items() if part is not None}
        files |= {folder / name: data for name, data in self._databases.items()}
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file; name a folder for the fitted files")
        for path in (path for path in files if path.is_file()):
            ours = _was_fitted(path) or _is_database_of(paths["scenario"], path)
            if not ours and path.read_bytes() != files[path]:
                raise InputError(f"{path} was not written by fit; move it, or name another folder")
        with ExitStack() as stack:  # no file is replaced until all are written
            for path, data in files.items():
                file = stack.enter_context(replacing(path))
                file.write(data)
                file.flush()
        if self.channel is None and _was_fitted(paths["channel"]):
            paths["channel"].unlink()
        return list(files)


def _is_database_of(scenario: Path, path: Path) -> bool:
    if not _was_fitted(scenario):
        return False
    fitted = Document(scenario).read(Scenario)
    return path.name in (fitted.database, *(task.database for task in fitted.tasks.values()))


def _was_fitted(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(f"# {_HEADING.splitlines()[0]}".encode())


def fit(
    corpus: Corpus,
    *,
    split: str | None = None,
    database: PathLike | None = None,
    scenario: ScenarioSource = None,
    smooth: bool = True,
    model: str = "full",
    kind: str | None = None,
) -> Fitted:
    """Fit a profile, a channel and a scenario to a corpus or to calls, as far as they go.

    A corpus with splits is fitted on `train` by default. Without a `database`, the scenario is a
    form. A `scenario` only gains phrasings. Missing acts are read by it, or by the database. With
    `smooth`, the profile is the default's as far as the calls do not show otherwise. `model` can
    name a baseline to fit in its place. The `kind` of channel is speech, typing or translation.
    """
    baseline = MODELS[one_of("model", model, MODELS)]
    given = None if scenario is None else load_scenario(scenario)
    calls = all_calls(corpus, split, "train", given)
    if database is not None and not (given or any(t.user.acts for c in calls for t in c.turns)):
        with tempfile.TemporaryDirectory() as folder:
            drafted = init(database, folder).scenario
            return fit(calls, scenario=drafted, smooth=smooth, model=model, kind=kind)
    is_translated = is_folder(corpus, post_edit_splits)
    kind = one_of("kind", kind or ("translation" if is_translated else "speech"), KINDS)
    source = describe(corpus, split, calls)
    if all(len(call.turns) == 1 and not call.turns[0].user.acts for call in calls):
        if not (channel := fit_channel(calls, None, source, kind)):
            raise InputError("all that was said was heard rightly, so there is nothing to fit")
        if all(place_of(key).word in MARKS for key in channel.after["clean"]):
            message = f"no word was said by {SEVERAL} different callers, so only the rates are kept"
            warnings.warn(message, stacklevel=2)
        return Fitted(None, None, channel, len(calls))
    derived, calls = derived_in(calls), replayable(calls)
    if given and not database and covers(given, calls):
        domain, found, tables = copy_to_fit(given, source)
        choices = retrace(calls, domain)
        add_phrasings(domain, calls, choices, _speller(calls))
    else:
        sketch = outline(calls)
        table = _table(database, sketch) if database else None
        choices = retrace(calls, sketch)
        found = _fit_scenario(calls, sketch, table, choices, source)
        domain = _resolve(found, table)
        found.database = table.path.with_suffix(".csv").name if table else None
        tables = {found.database: _copy_of(table)} if table and found.database else {}
    profile = fit_profile(calls, choices, baseline, source, smooth)
    channel = fit_channel(calls, domain, source, kind)
    return Fitted(domain, profile, channel, len(calls), found, tables, derived=derived)


def _table(database: PathLike, sketch: Domain) -> Database:
    path, names = Path(database).expanduser(), [f.name for s in sketch.services for f in s.fields]
    return read_table(path) if path.suffix.lower() == ".json" else read_database(path, names)


def _copy_of(table: Database) -> bytes:
    is_json = table.path.suffix.lower() == ".json"
    return as_csv([table.header, *table.rows]) if is_json else table.path.read_bytes()


def fit_domain(calls: Sequence[Call], table: Database | None, *, with_phrasings: bool) -> Domain:
    """The scenario alone. A table that has none of its slots is left out."""
    sketch = outline(calls)
    if table and not any(table.column(f.name) for s in sketch.services for f in s.slots):
        table = None
    choices = retrace(calls, sketch) if with_phrasings else None
    return _resolve(_fit_scenario(calls, sketch, table, choices, ""), table)


def _fit_scenario(
    calls: Sequence[Call], sketch: Domain, table: Database | None, choices: Any, source: str
) -> Scenario:
    spell = _speller(calls)
    scenario = fit_scenario(calls, sketch, table, spell, source)
    tune_weights(calls, lambda: _resolve(scenario, table))
    if choices is not None:
        add_phrasings(_resolve(scenario, table), calls, choices, spell)
    return scenario


def _resolve(scenario: Scenario, table: Database | None) -> Domain:
    searching = {
        n: table for n, t in scenario.tasks.items() if table and any(map(table.column, t.slots))
    }
    if table and not searching:
        slots = ", ".join(slot for task in scenario.tasks.values() for slot in task.slots)
        raise InputError(f"{table.path}: no column is a slot of the calls; name them {slots}")
    try:
        return resolve(scenario, Path(), searching)
    except PlacedError as error:
        raise InputError(f"the fitted scenario, at {'.'.join(error.path)}: {error}") from None


def _speller(calls: Sequence[Call]) -> Callable[[str], Words]:
    """Puts back the apostrophes that transcripts lack, as the recogniser mostly wrote them."""
    heard = Counter(
        w for c in calls for t in c.turns for h in t.heard[:1] for w in words_of(h.text)
    )
    usual = {bare(word): word for word, _ in reversed(heard.most_common())}
    return lambda text: tuple(usual.get(word, word) for word in words_of(text))
