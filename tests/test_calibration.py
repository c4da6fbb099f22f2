"""The calibrated profiles still show what the papers found. The benchmark has the full sizes."""

import pytest
from papers import Figure, Ordering, komatani, matsuyama, shin, transonics


@pytest.mark.parametrize(
    ("paper", "calls"), [(shin, 4000), (komatani, 10_000), (matsuyama, 4000), (transonics, 3000)]
)
def test_every_ordering_holds_and_most_figures_are_within_tolerance(paper, calls):
    figures = list(paper.figures(calls, 0))
    assert [f.name for f in figures if isinstance(f, Ordering) and not f.holds] == []
    rates = [figure.holds for figure in figures if isinstance(figure, Figure)]
    assert sum(rates) >= 0.8 * len(rates)
