"""Fills in a template, with all text escaped."""

from collections.abc import Mapping

import jinja2

from callersim.schema.files import PathLike, replacing


def spaced[T](named: Mapping[str, T]) -> list[tuple[str, T]]:
    return [(name.replace("_", " "), value) for name, value in named.items()]


def write_template(name: str, path: PathLike, /, **values: object) -> None:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"show": format, "spaced": spaced, "zip": zip}
    page = pages.get_template(f"{name}.jinja", globals=values).render()
    with replacing(path) as file:
        file.write(page.encode(errors="replace"))
