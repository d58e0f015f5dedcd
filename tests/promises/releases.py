"""What each release offered and stored, as `tests.promises.record` wrote it down."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
RELEASES = FIXTURES / "releases"
VERSIONS = sorted(folder.name for folder in RELEASES.glob("[0-9]*"))
COMMITS = {"0.1": "361ece7", "0.2": "b65d916"}


def released(version, name):
    return json.loads((RELEASES / version / f"{name}.json").read_bytes())


def address_of(name):
    """Of an account in a release's history."""
    return f"{name.lower()}@example.com"
