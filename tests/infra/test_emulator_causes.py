"""The one line that a failed deploy to the emulator gets."""

import json
from types import SimpleNamespace

import pytest

from infra.emulator.causes import cause_of_failure

SMOKE = "Deployed, but it broke. The functions log to /aws/dicehall/Logs."
TOLD = "Deployed, but it broke. A function's last error: "
POINTER = "Could not deploy the stack. The lines above say why."
TRACEBACK = "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 'table'"


@pytest.mark.parametrize(
    ("output", "logged", "emulator_log", "cause"),
    [
        (["Checking", "No region is set.", ""], [], "", "No region is set."),
        (["Waiting", "Error: No changeset.", POINTER], [], "", "Error: No changeset."),
        ([SMOKE], ["START RequestId: 1", "END RequestId: 1"], "", "Deployed, but it broke."),
        ([SMOKE], TRACEBACK.splitlines(), "", TOLD + "KeyError: 'table'"),
        ([SMOKE], [json.dumps({"exception": TRACEBACK})], "", TOLD + "KeyError: 'table'"),
        (
            [SMOKE],
            [],
            "ERROR Worker init failed: No module named 'a'\n",
            TOLD + "No module named 'a'",
        ),
    ],
)
def test_the_cause_is_found_wherever_it_was_written(output, logged, emulator_log, cause):
    aws = SimpleNamespace(
        filter_log_events=lambda **_: {"events": [{"message": each} for each in logged]},
        describe_stack_events=lambda **_: {"StackEvents": []},
    )
    assert cause_of_failure(output, emulator_log, "dicehall", lambda _: aws) == cause
