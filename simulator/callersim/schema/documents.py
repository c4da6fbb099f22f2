"""YAML files as typed records, with errors that name the line.

Records are built from YAML's nodes and the record's own types, never from YAML's guesses, so
`no`, `007` and `12:30` stay the text that was typed and no tag can run code.
"""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml
from msgspec import inspect

from callersim.schema.errors import InputError, PlacedError, check_keys, suggest
from callersim.schema.files import read_text

MOST_MEGABYTES = 20
MOST_DEPTH = 30
MOST_NODES = 1_000_000  # counted with aliases written out

Chance = Annotated[float, msgspec.Meta(ge=0, le=1)]
Weight = Annotated[float, msgspec.Meta(ge=0, le=1e12)]
Count = Annotated[int, msgspec.Meta(ge=0)]
Format = Literal[1]
WHOLE = msgspec.Meta(extra={"whole": True})  # replaces the base's value, and is not merged with it

_MAPPING, _LIST, _SCALAR = yaml.MappingNode, yaml.SequenceNode, yaml.ScalarNode
_SHAPES = {_MAPPING: "`key: value` pairs", _LIST: "a list such as [a, b]", _SCALAR: "one value"}
_NODE_OF: dict[type, type] = {
    inspect.StructType: _MAPPING,
    inspect.DictType: _MAPPING,
    inspect.ListType: _LIST,
}
_NULLS = ("", "null", "~")
_OFF = ("off", "false", "no")


class Section(msgspec.Struct, kw_only=True, omit_defaults=True):
    """A part of a document. Its `__post_init__` may raise `PlacedError`."""


class Document:
    """One parsed YAML file."""

    def __init__(self, path: Path, *, has_switches: bool = False, is_foreign: bool = False) -> None:
        """With `has_switches`, a part that is set to `off` goes back to its default.

        In another program's file, which `is_foreign`, unknown keys and nulls are passed over.
        """
        self.path, self._has_switches, self._is_foreign = path, has_switches, is_foreign
        self._nodes = 0
        text = read_text(path, MOST_MEGABYTES)
        try:
            self._refuse_deep_nesting(text)
            root = yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark or error.problem_mark
            raise InputError(
                f"{path}, line {mark.line + 1 if mark else 1}: not valid YAML: "
                f"{' '.join(filter(None, [error.context, error.problem]))}; indent with spaces, "
                "close every bracket, and quote text that holds `: `, `#` or braces"
            ) from None
        except yaml.YAMLError as error:
            raise InputError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
        if root is None:
            raise InputError(f"{path}: the file is empty")
        self._root: yaml.Node = root

    def has(self, key: str) -> bool:
        """Whether the key is at the top of the file."""
        return isinstance(self._root, _MAPPING) and any(k.value == key for k, _ in self._root.value)

    def read[T: Section](self, record: type[T], base: T | None = None) -> T:
        """The file as a record. What it leaves out, at any depth, is taken from `base`."""
        self._nodes = 0
        with self.placing_errors():
            return self._build(self._root, _type_of(record), (), base)

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        """Turn a `PlacedError` into an `InputError` with this file and the line."""
        try:
            yield
        except PlacedError as error:
            place = f", at {'.'.join(error.path)}" if error.path else ""
            raise InputError(
                f"{self.path}, line {self._line(error.path)}{place}: {error}"
            ) from None

    def _refuse_deep_nesting(self, text: str) -> None:
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MOST_DEPTH:
                raise InputError(f"{self.path}: nested deeper than the limit of {MOST_DEPTH}")

    def _line(self, path: Sequence[str]) -> int:
        node = place = self._root
        for step in path:
            if isinstance(node, _MAPPING):
                found = [pair for pair in node.value if pair[0].value == step]
            elif isinstance(node, _LIST):
                found = [(item, item) for item in node.value if item.value == step]
            else:
                found = []
            if not found:
                break
            place, node = found[-1]
        return place.start_mark.line + 1

    def _build(self, node: yaml.Node, kind: Any, path: tuple[str, ...], base: Any = None) -> Any:
        if isinstance(kind, inspect.Metadata):
            kind, base = kind.type, None
        self._nodes += 1
        if self._nodes > MOST_NODES:
            raise PlacedError(f"the file holds more than the limit of {MOST_NODES:,} entries")
        if isinstance(kind, inspect.AnyType):
            return self._json(node, kind, path)
        members = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
        choices = {
            _NODE_OF.get(type(m), _SCALAR): m for m in members if type(m) is not inspect.NoneType
        }
        if isinstance(node, _SCALAR) and _SCALAR not in choices and self._is_nothing(node):
            shape = next(iter(choices))  # a key with nothing after it
            node = shape("", [], node.start_mark, node.end_mark)
        kind = choices.get(type(node))
        if kind is None:
            wanted = " or ".join(_SHAPES[shape] for shape in choices)
            quote = "; quote text that holds `: ` or starts with a brace" * (_SCALAR in choices)
            raise PlacedError(f"expected {wanted}, not {_SHAPES[type(node)]}{quote}", *path)
        if isinstance(node, _SCALAR):
            return _scalar(node.value, kind, path)
        if isinstance(node, _LIST):
            return [self._build(item, kind.item_type, path) for item in node.value]
        if isinstance(kind, inspect.StructType):
            return self._section(_pairs(node, path), kind, path, base)
        entries = dict(base or {})
        for text, value in _pairs(node, path).items():
            key = _scalar(text, kind.key_type, (*path, text))
            entries[key] = self._build(value, kind.value_type, (*path, text), entries.get(key))
        return entries

    def _json(self, node: yaml.Node, kind: Any, path: tuple[str, ...]) -> Any:
        """Any shape. Text without quotes is a number, a truth or null if JSON would read it so."""
        if len(path) > MOST_DEPTH:
            raise PlacedError(f"nested deeper than the limit of {MOST_DEPTH}", *path[:1])
        if isinstance(node, _LIST):
            return [self._build(item, kind, (*path, "*")) for item in node.value]
        if isinstance(node, _MAPPING):
            pairs = _pairs(node, path)
            if len(pairs) == 1 and not any(
                value.value or getattr(value, "style", 0) for value in pairs.values()
            ):
                raise PlacedError(
                    f'put quotes around a hole, as in "{{{next(iter(pairs))}}}"', *path
                )
            return {key: self._build(value, kind, (*path, key)) for key, value in pairs.items()}
        with suppress(msgspec.DecodeError):
            return node.value if node.style else msgspec.json.decode(node.value)  # type: ignore[attr-defined]
        return node.value

    def _section(
        self,
        pairs: dict[str, yaml.Node],
        kind: inspect.StructType,
        path: tuple[str, ...],
        base: Section | None,
    ) -> Section:
        fields = {field.name: field for field in kind.fields}
        if self._is_foreign:
            pairs = {k: v for k, v in pairs.items() if k in fields and v.value not in _NULLS}
        if "format" in fields and "format" in pairs and pairs["format"].value != "1":
            raise PlacedError("this callersim reads format 1; upgrade it", *path, "format")
        required = [name for name, field in fields.items() if field.required]
        if not path and len(pairs.keys() - fields) > 3:
            keys = ", ".join(required or list(fields)[1:])
            raise PlacedError(f"not a {kind.cls.__name__.lower()} file, which has {keys}")
        check_keys(pairs, fields, "key", *path)
        values = {} if base is None else msgspec.structs.asdict(base)
        for name, node in pairs.items():
            if self._is_switched_off(node, fields[name].type):
                values.pop(name, None)
            else:
                values[name] = self._build(node, fields[name].type, (*path, name), values.get(name))
        for name in required:
            if name not in values:
                raise PlacedError(f"the key {name!r} is missing; add it", *path)
        try:
            return kind.cls(**values)  # type: ignore[return-value]
        except PlacedError as error:
            raise PlacedError(str(error), *path, *error.path) from None

    def _is_nothing(self, node: yaml.ScalarNode) -> bool:
        return not node.style and node.value in (_NULLS if self._is_foreign else ("",))

    def _is_switched_off(self, node: yaml.Node, kind: inspect.Type) -> bool:
        is_part = isinstance(kind, (inspect.Metadata, *_NODE_OF))
        return self._has_switches and is_part and str(node.value).lower() in _OFF


def to_yaml(record: Section, heading: str) -> bytes:
    """The record as a YAML file that starts with a comment and the format version."""
    comment = "".join(f"# {line}\n" for line in heading.splitlines())
    content = {"format": 1, **msgspec.to_builtins(record)}
    body = yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return (comment + body).encode()


class _Dumper(yaml.SafeDumper):
    """Puts lists, and numbers by one-word keys, on a line; and gives sentences a line each."""

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = isinstance(data, list) or all(
                isinstance(value, int | float) and len(str(key).split()) < 3 and "{" not in str(key)
                for key, value in data.items()
            )
        return node

    def ignore_aliases(self, data: Any) -> bool:
        return True


_type_of: Callable[[Any], inspect.Type] = functools.cache(inspect.type_info)


def _pairs(node: yaml.Node, path: tuple[str, ...]) -> dict[str, yaml.Node]:
    pairs = {}
    for key, value in node.value:
        if not isinstance(key, _SCALAR):
            raise PlacedError(
                "a key must be plain text; quote it if it holds braces or brackets", *path
            )
        if key.value == "<<":
            raise PlacedError("merge keys are not supported; write the keys out", *path, "<<")
        if key.value in pairs:
            raise PlacedError(f"{key.value!r} appears twice; keep one", *path, key.value)
        pairs[key.value] = value
    return pairs


def _scalar(text: str, kind: Any, path: tuple[str, ...]) -> object:
    if isinstance(kind, inspect.StrType):
        return text
    if isinstance(kind, inspect.LiteralType | inspect.BoolType):
        known = {str(value).lower(): value for value in getattr(kind, "values", (True, False))}
        if text.lower() not in known:
            raise PlacedError(f"{text!r} is not known here; {suggest(text, known)}", *path)
        return known[text.lower()]
    whole = isinstance(kind, inspect.IntType)
    try:
        number = int(text) if whole else float(text)
    except ValueError:
        number = float("nan")
    if not kind.ge <= number <= (number if kind.le is None else kind.le):
        bounds = f"at least {kind.ge:g}" if kind.le is None else f"from {kind.ge:g} to {kind.le:g}"
        raise PlacedError(f"{text!r} must be a {'whole ' * whole}number, {bounds}", *path)
    return number
