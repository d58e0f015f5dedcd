import json
import os
import subprocess
from pathlib import Path

import pytest

from bench.transfer import BUDGETS, budget, measure, report, total
from infra.chromium import QUIET_FLAGS, find_chromium

LIGHTHOUSE = Path(__file__).parents[2] / "bench/lighthouse/node_modules/.bin/lighthouse"
LEAST_SCORES = {"performance": 95, "accessibility": 100, "best-practices": 100, "seo": 100}


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR", pytest.param("es", marks=pytest.mark.prove)])
@pytest.mark.parametrize(("path", "last_needed"), [("/", "index"), ("/knucklebones", "worker")])
def test_a_game_is_playable_within_its_budget(browser, server, path, last_needed, locale):
    downloads = measure(browser, server.url, path, locale)
    assert any(download.path.startswith(f"/assets/{last_needed}-") for download in downloads)
    assert total(downloads) <= budget(path, locale), report(path, downloads, locale)


@pytest.mark.prove
@pytest.mark.alone
@pytest.mark.parametrize("path", BUDGETS)
def test_lighthouse_scores_a_phone_visit(browser, server, path):
    flags = " ".join(["--headless", "--no-sandbox", "--no-proxy-server", *QUIET_FLAGS])
    command = [
        LIGHTHOUSE,
        server.url + path,
        "--quiet",
        "--output=json",
        "--no-enable-error-reporting",
        f"--only-categories={','.join(LEAST_SCORES)}",
        f"--chrome-flags={flags}",
    ]
    chromium = find_chromium() or browser.browser_type.executable_path
    environment = os.environ | {"CHROME_PATH": chromium}
    result = json.loads(subprocess.check_output(command, env=environment, timeout=300))

    scores = {name: round(100 * part["score"]) for name, part in result["categories"].items()}
    faults = [
        f"{name} {audit.get('displayValue', '')}"
        for name, audit in result["audits"].items()
        if audit["score"] not in (None, 1)
    ]
    print(path, scores, *faults, sep="\n  ")
    assert {name: score for name, score in scores.items() if score < LEAST_SCORES[name]} == {}
