"""A feature is its two folders and its line in app.py. Without them the rest stands."""

import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest

from infra.tools import ROOT
from tests.support.people import ok
from tests.support.process import serving

COPIED = "bench", "functions", "hosting", "infra", "shared", "tests"
LINKED = "docs", "frontend", "pyproject.toml", "template.yaml"
OF_THE_WHOLE_PRODUCT = "browser", "emulator", "engines", "hosting", "infra", "packaging", "promises"
REMOVALS = (
    {"clubs": "/me/clubs", "parties": "/me/parties"},
    {"ratings": "/me/rating"},
    {"rivals": "/me/rivals", "push": "/push/key", "turn_mail": "/turn-mail/unsubscribe"},
)
"""Features, each with a route of its own. A run takes minutes, so the small ones share one."""


def copy_without(features, copy):
    for name in COPIED:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in LINKED:
        (copy / name).symlink_to(ROOT / name)
    app = copy / "shared/dicehall/app.py"
    for feature in features:
        for parent in "shared/dicehall", "tests":
            shutil.rmtree(copy / parent / feature)
        app.write_text(re.sub(rf'^ +"{feature}": .*\n', "", app.read_text(), flags=re.MULTILINE))


@pytest.mark.prove
@pytest.mark.first
@pytest.mark.parametrize("features", REMOVALS, ids="-".join)
def test_the_rest_of_the_server_starts_and_passes_its_tests(features, tmp_path):
    copy = tmp_path / "copy"
    copy_without(features, copy)
    environment = os.environ | {"PYTHONPATH": str(copy / "shared")}

    with (
        serving(tmp_path / "data", env=environment) as server,
        httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as http,
    ):
        ok(http.get("/health"))
        ok(http.get("/me/matches"), 401)
        for path in features.values():
            ok(http.get(path), 404)

    ignored = [f"--ignore=tests/{folder}" for folder in OF_THE_WHOLE_PRODUCT]
    # The AWS back end's own folder still runs, with its fault matrix, tour and costs.
    options = ["-q", "-m", "not prove and not aws", f"--basetemp={tmp_path / 'tests'}"]
    command = [sys.executable, "-m", "pytest", *options, *ignored]
    subprocess.run(command, cwd=copy, env=environment, check=True)
