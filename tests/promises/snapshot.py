"""The half of `record` that runs inside the release's own tree."""

import json
import sys
from pathlib import Path

import dicehall
import tests.conftest  # noqa: F401 - puts dummy AWS credentials in place of any real ones
from dicehall.api import openapi
from dicehall.services import jobs
from tests.backends import NAMES
from tests.promises import history, interfaces, links, stores
from tests.promises.releases import ROOT
from tests.promises.transcript import Recorder
from tests.support.browser import open_chromium
from tests.support.clock import Clock


def snapshot(version, fixtures):
    assert Path(dicehall.__file__).is_relative_to(ROOT), "another tree's code was imported"
    release = fixtures / "releases" / version
    _write(fixtures / f"openapi/{version}.json", openapi())
    _write(release / "interfaces.json", interfaces.interfaces())
    for name in NAMES:
        store_a_history(release / name, name)
    _write(release / "links.json", _working_links(release / "embedded"))


def store_a_history(folder, name):
    clock = Clock(history.NOW)
    with stores.saved_into(folder, name, clock) as backend:
        facts = history.live_through(backend, clock)
    saved = stores.saved_records(folder, name)
    stored = {body["kind"] if its == "job" else its for its, body in saved} | {"job"}
    kinds = {*stores.record_kinds(), *jobs.kinds_of(backend.hall)}
    missing = kinds - stored - {"connection"}  # On AWS alone, for two hours.
    assert not missing, f"history.py must also leave a record of {missing}"
    _write(folder / "facts.json", facts)
    with stores.reopened(folder, name, clock) as backend:
        recorder = Recorder(backend, clock, facts["tokens"])
        history.come_back(recorder, facts)
    recorder.save(folder / "transcript.jsonl")


def _working_links(folder):
    facts = json.loads((folder / "facts.json").read_text())
    paths = links.public_paths()
    with open_chromium() as browser, links.stranger_at(browser, folder, facts) as page:
        faults = [*links.missing_pages(page, paths), *links.broken_links(page, links.SHOWS, facts)]
    assert not faults, faults
    return {"paths": paths, "links": list(links.SHOWS)}


def _write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, indent=1) + "\n")


if __name__ == "__main__":
    snapshot(sys.argv[1], Path(sys.argv[2]))
