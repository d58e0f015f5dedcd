"""What each function has loaded, in a process of its own, before its first request."""

import json
import os
import subprocess
import sys

import pytest

from dicehall.app import FEATURES
from infra.tools import ROOT
from tests.backends.aws.stack import open_stack
from tests.backends.aws.template import functions


@pytest.mark.parametrize("function", functions())
def test_a_function_loads_only_its_own_routes_but_every_handler_of_its_hooks(function):
    """A missing handler would skip a rating in silence."""
    with open_stack() as stack:
        environment = os.environ | stack.environment(function)
    command = [sys.executable, "-m", "tests.backends.aws.cold_start", function]
    started = json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))

    ours = [name.split(".") for name in started["modules"] if name.startswith("dicehall.")]
    served = {folder for folder, its in FEATURES.items() if its == function}
    routed = {each for each in served if (ROOT / "shared/dicehall" / each / "routes.py").exists()}
    assert {name[1] for name in ours if name[-1].endswith("routes")} == routed
    assert started["missing_handlers"] == []
    assert started["hooks"] or function == "sockets"
    assert started["collects_garbage"]
    assert "email_validator" not in started["modules"]  # Neither loaded, nor still barred.
    if function in ("dispatch", "push", "schedule", "sockets"):
        assert "fastapi" not in started["modules"]
