"""A server whose disk takes no more. A limit on the size of its files stands in for that."""

import shutil
import subprocess
from resource import RLIM_INFINITY, RLIMIT_FSIZE
from types import SimpleNamespace
from unittest.mock import Mock

import httpx
import psutil
import pytest

from dicehall.api import routers
from dicehall.backends.embedded.writer import Writer
from dicehall.clubs import membership
from dicehall.matches import actions
from dicehall.progress import sync
from dicehall.puzzles import answers as puzzles
from dicehall.services.policy import Policy
from dicehall.store.interface import CannotWrite
from tests.backends.embedded.backend import open_backend, open_folder, upkeep_and_purge
from tests.support.live import live_server
from tests.support.people import Person, ok, refused
from tests.support.players import new_account, play_today
from tests.support.process import serving
from tests.support.progress import fetch_all, practice, send, turn
from tests.support.puzzles import answers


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
def test_every_read_answers_though_no_upkeep_has_run(tmp_path, clock, monkeypatch, days_full):
    """After nine days, today is not dealt and the club's week is not sealed."""
    with live_server(tmp_path, clock) as server:
        hall, day = server.hall, clock.day
        ana = new_account(hall, "Ana")
        play_today(hall, ana.player)
        puzzles.answer(hall, ana.player, day, tuple(answers(day, 3)))
        sync.add(hall, ana.player, ana.player.key, None, [sync.Offered(**turn())])
        club = membership.found(hall, ana.player.key, "The office")
        match = actions.create(hall, ana.player, "four-throws", "live", None)
        names = {"day": day, "monday": day, "span": "week", "invitation": club.invitation}
        paths = [
            route.path.format(**names, id=club.id if "clubs" in route.path else match.id)
            for router in routers()
            for route in router.routes
            if "GET" in route.methods and not route.path.endswith("/health")
        ]
        with monkeypatch.context() as full:
            full.setattr(Writer, "write", Mock(side_effect=CannotWrite("the disk is full")))
            clock.advance(days=days_full)
            with httpx.Client(base_url=server.url, trust_env=False) as http:
                http.cookies["dicehall"] = ana.cookie.token
                got = {path: http.get(path, params={"account": ana.player.key}) for path in paths}
    assert {"/api/v1/me/progress", f"/api/v1/clubs/{club.id}/weeks/{day}"} <= got.keys()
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
