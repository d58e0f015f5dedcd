"""No test runs a benchmark to its end, so these see that each can at least begin."""

import subprocess
from importlib import import_module

import pytest

from infra.tools import ROOT

pytestmark = pytest.mark.prove


def sources(suffix):
    found = (each.relative_to(ROOT) for each in (ROOT / "bench").rglob(f"*{suffix}"))
    return sorted(str(each) for each in found if "node_modules" not in each.parts)


@pytest.mark.parametrize("path", sources(".py"))
def test_one_in_python_can_be_imported(path):
    assert import_module(path.removesuffix(".py").replace("/", ".")).__doc__


@pytest.mark.parametrize("path", sources(".ts"))
def test_one_in_typescript_needs_nothing_of_vite(path):
    command = [ROOT / "frontend/node_modules/.bin/tsx", path, "--no-such-flag"]
    run = subprocess.run(command, cwd=ROOT, input="", capture_output=True, text=True, check=False)
    assert "frontend/src" not in run.stderr
