"""A server whose disk takes no more. A limit on the size of its files stands in for that."""

import shutil
import subprocess
from resource import RLIM_INFINITY, RLIMIT_FSIZE
from types import SimpleNamespace

import httpx
import psutil
import pytest

from dicehall.matches import actions
from dicehall.progress import sync
from dicehall.services.policy import Policy
from tests.backends.embedded.backend import open_backend, open_folder, upkeep_and_purge
from tests.support.full_disk import account_that_has_played, read_on_a_full_disk, readable_paths
from tests.support.live import live_server
from tests.support.people import Person, ok, refused
from tests.support.players import new_account
from tests.support.process import serving
from tests.support.progress import fetch_all, practice, send, turn


@pytest.mark.slow
def test_health_fails_with_the_writes_and_recovers_with_them_and_reads_go_on(tmp_path, clock):
    with open_folder(tmp_path, clock) as embedded:
        ana = new_account(embedded.hall, "Ana")
        overdue = actions.create(embedded.hall, ana.player, "four-throws", "live", None).id
    clock.advance(hours=30)  # Reading the match, or using the cookie, now calls for a write.
    with open_folder(tmp_path, clock) as embedded:
        upkeep_and_purge(embedded)

    with (
        serving(tmp_path, clock=clock, stderr=subprocess.PIPE) as server,
        httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as http,
    ):
        http.cookies["dicehall"] = ana.cookie.token
        limit = psutil.Process(server.pid).rlimit
        limit(RLIMIT_FSIZE, (0, RLIM_INFINITY))

        refused(http.get("/health"), 503, "unavailable")
        problem = refused(http.patch("/me", json={"nickname": "Anna"}), 503, "unavailable")
        assert (problem["reason"], "cannot save" in problem["detail"]) == ("cannot_save", True)
        for path in "/me/matches", "/me/matches?open=true":
            assert [each["id"] for each in ok(http.get(path))["matches"]] == [overdue]
        assert ok(http.get(f"/matches/{overdue}"))["status"] == "waiting"  # So no seed is shown.

        limit(RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        ok(http.get("/health"))
        assert ok(http.get(f"/matches/{overdue}"))["status"] == "expired"

        limit(RLIMIT_FSIZE, (0, RLIM_INFINITY))  # A failed write outdates the success just now.
        refused(http.patch("/me", json={"nickname": "Anna"}), 503, "unavailable")
        refused(http.get("/health"), 503, "unavailable")
        server.terminate()
        assert "Traceback" not in server.communicate()[1]


@pytest.mark.parametrize("days_full", [1, 9])
def test_every_read_answers_though_no_upkeep_has_run(tmp_path, clock, days_full):
    """After nine days, today is not dealt."""
    with live_server(tmp_path, clock) as server:
        hall, day = server.hall, clock.day
        ana = account_that_has_played(hall, day)
        sync.add(
            hall, ana.player, ana.player.key, None, [sync.OfferedRecord(**turn())], "192.0.2.1"
        )
        match = actions.create(hall, ana.player, "four-throws", "live", None)
        paths = [  # Those that name a club or a party are tried with those features' tests.
            path.format(day=day, span="week", id=match.id)
            for path in readable_paths()
            if not path.startswith(("/api/v1/clubs/", "/api/v1/invitations/", "/api/v1/parties/"))
        ]
        got = read_on_a_full_disk(server, clock, ana, paths, days_full)
    assert {"/api/v1/me/progress", f"/api/v1/matches/{match.id}"} <= got.keys()
    assert {path: each.text for path, each in got.items() if each.status_code != 200} == {}


@pytest.mark.parametrize(("total", "reserve"), [(100 * 10**9, 500 * 10**6), (10**9, 10**8)])
def test_progress_stops_before_the_disk_is_too_full_for_play(
    tmp_path, clock, monkeypatch, caplog, total, reserve
):
    disk = SimpleNamespace(total=total, free=reserve)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: disk)
    with open_backend(tmp_path, clock, Policy()) as backend:
        ana = Person(backend, clock).sign_in("ana@example.com", "Ana")
        cursor = ok(send(ana, practice(1)))["cursor"]
        disk.free -= 1
        for _ in range(2):
            problem = refused(send(ana, practice(1, first=1), cursor), 503, "unavailable")
        assert problem["reason"] == "cannot_save"
        assert caplog.text.count("no more progress is stored") == 1
        assert len(fetch_all(ana)) == 1
        assert ana.finish()["finished"]
        ok(ana.get("/health"))
        disk.free += 1
        assert ok(send(ana, practice(1, first=1), cursor))["stored"]
