import itertools
import os
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, settings

# Compiled code checks no bounds unless it is told to, before numba is imported.
os.environ["NUMBA_BOUNDSCHECK"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=30,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def write(tmp_path):
    """Writes a file, and returns its path."""

    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def profile_with(write):
    """Writes a profile that differs from a bundled one in the given keys."""
    names = (f"profile{number}.yaml" for number in itertools.count())

    def profile_with(extends="default", **changes):
        return write(next(names), yaml.safe_dump({"extends": extends, **changes}))

    return profile_with


@pytest.fixture(scope="session")
def dstc2():
    if not os.environ.get("CALLERSIM_CORPORA"):
        pytest.skip("CALLERSIM_CORPORA is not set")
    return Path(os.environ["CALLERSIM_CORPORA"]) / "dstc2"
