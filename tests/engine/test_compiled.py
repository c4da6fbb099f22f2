import os
import shutil
import subprocess
import sys

import pytest
from support import ROOT

STAGE = """
import numpy as np
from toy.engine.compiled import stage
from toy.engine.callee import answer

@stage
def ask(into):
    into[0] = answer()

into = np.zeros(1)
ask(into)
print(into[0])
"""
CALLEE = "from toy.engine.compiled import rule\n@rule\ndef answer() -> int:\n    return {}\n"


@pytest.fixture
def engine(tmp_path):
    """A toy package with our decorators, a stage, and a rule in another file."""
    folder = tmp_path / "toy/engine"
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "simulator/callersim/engine/compiled.py", folder)
    (folder / "stage.py").write_text(STAGE)
    (folder / "callee.py").write_text(CALLEE.format(1))
    return folder


def ask(engine, **environment):
    command = [sys.executable, "-B", "-m", "toy.engine.stage"]
    environment = os.environ | {"NUMBA_CACHE_DIR": ""} | environment
    done = subprocess.run(
        command,
        cwd=engine.parent.parent,
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    return float(done.stdout), "compiling" in done.stderr


def test_compiling_is_announced_cached_and_redone_when_a_callee_changes(engine):
    assert ask(engine) == (1, True)
    assert ask(engine) == (1, False)
    (engine / "callee.py").write_text(CALLEE.format(2))
    assert ask(engine) == (2, True)


def test_no_writable_cache_folder_is_no_error(engine):
    blocked = engine / "__pycache__"
    blocked.write_text("a file where the folder would go")
    homeless = {"HOME": str(blocked), "XDG_CACHE_HOME": str(blocked)}
    assert [ask(engine, **homeless) for _ in range(2)] == [(1, True)] * 2
