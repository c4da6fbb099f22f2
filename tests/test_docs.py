"""Runs the examples, and each page's Python and shell blocks in order."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT

BLOCK = re.compile(r"(?:Save (?:this|it) as `([\w.]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {}
    for file_name, language, code in BLOCK.findall(page.read_text()):
        if file_name:
            Path(file_name).write_text(code)
        elif language == "python":
            exec(code, names)
        elif language == "sh" and not code.startswith("make"):
            subprocess.run(["bash", "-e", "-o", "pipefail", "-c", code], check=True)
    for link in re.findall(r"\]\((?!https)([^)#]+)", page.read_text()):
        assert (page.parent / link).exists()


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.name)
def test_an_example_runs(example, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [example.name, "20000"])  # the steps of a training
    runpy.run_path(str(example), run_name="__main__")
    assert "success" in capsys.readouterr().out
