"""The fixture `stress_bot`. pytest finds it by the package's entry point."""

from collections.abc import Callable
from typing import Any

import pytest


@pytest.fixture
def stress_bot() -> Callable[..., Any]:
    """`callersim.stress`, which also fails the test unless the bot passes."""

    def run(bot: Any, **settings: Any) -> Any:
        from callersim.report.findings import verdict_text
        from callersim.testing.stress import stress

        verdict = stress(bot, **settings)
        if verdict.interrupted:
            raise KeyboardInterrupt
        if not verdict.passed:
            pytest.fail(verdict_text(verdict), pytrace=False)
        return verdict

    return run
