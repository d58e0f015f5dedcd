"""What a restore must not undo."""

import sqlite3
from contextlib import closing

import pytest

from dicehall.accounts import bars
from dicehall.accounts.records import Player
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.store import SqliteStore
from dicehall.backends.embedded.wiring import open_embedded
from dicehall.services import uptime
from dicehall.services.restoring import Deletion
from dicehall.store.interface import CannotWrite, Erase
from tests.backends import on_both_hosts
from tests.backends.embedded.backend import upkeep_and_purge
from tests.backends.embedded.folders import DAMAGE, contents
from tests.support.online import drop_against_computer, meet_computer
from tests.support.people import ok, refused


def delete(person):
    ok(person.request("DELETE", "/me"), 204)


@pytest.mark.parametrize("target", ["the old folder", "a new machine"])
def test_every_accounts_sign_ins_end_and_a_guests_stays(host, tmp_path, target):
    ana, guest = host.account("Ana"), host.visitor().as_guest("Bo")
    code = host.visitor().ask_for_code("cy@example.com")
    backup = host.back_up()
    if target == "a new machine":
        host.folder = DataFolder(tmp_path / "new")
    host.restore(backup)
    refused(ana.get("/me"), 401, "signed_out")
    assert host.visitor().post("/auth/session", code).is_error
    assert ok(guest.get("/me"))["id"] == guest.id
    assert host.account("Ana").id == ana.id


@on_both_hosts
def test_a_guest_who_signed_out_stays_so(host):
    guest = host.visitor().as_guest("Bo")
    backup, cookies = host.back_up(), dict(guest.http.cookies)
    ok(guest.request("DELETE", "/auth/session"), 204)
    host.restore(backup)
    guest.http.cookies = cookies
    refused(guest.get("/me"), 401, "signed_out")


def test_a_deleted_account_stays_deleted_and_has_had_its_attempt(host):
    ana, bo, cy = map(host.account, ["Ana", "Bo", "Cy"])
    ana.finish()
    backup = host.back_up()
    bo.finish()
    for each in ana, bo, cy:
        delete(each)
    said = host.restore(backup)
    assert (any(map(host.has, [ana, bo, cy])), host.board()) == (False, {})
    assert not any(
        b"ana@example.com" in each.lower() for each in contents(host.folder.path).values() if each
    )
    refused(host.account("Bo").start(), 409, "finished")
    ok(host.account("Cy").start(), 201)
    assert "deletions (3)" in said


@on_both_hosts
def test_so_it_does_when_the_wrong_backup_is_restored_first(host):
    early, ana, late = host.back_up(), host.account("Ana"), host.back_up()
    delete(ana)
    host.restore(early)
    host.restore(late)
    assert not host.has(ana)


def test_restoring_over_a_new_empty_hall_keeps_everyone(host, tmp_path, clock):
    ana = host.account("Ana")
    score, backup = ana.finish()["score"], host.back_up()
    host.stop()
    host.folder = DataFolder(tmp_path / "new")
    with open_embedded(host.folder, Settings(), clock) as empty:
        upkeep_and_purge(empty)
    assert len(host.restore(backup).splitlines()) == 2
    assert (host.has(ana), host.board()) == (True, {"Ana": score})


@on_both_hosts
def test_a_bar_stays_with_its_mailbox(host):
    names = ["Ana", "Bo", "Cy", "Di", "Eve"]
    ana, bo, cy = map(host.account, names[:3])
    ana.finish()
    backup = host.back_up()
    delete(cy)
    for each in ana, bo, host.account("Cy"), host.account("Di"):
        bars.bar(host.hall, each.id)
    delete(bo)
    said = host.restore(backup)
    for name in names:
        host.account(name).finish()
    assert list(host.board()) == ["Eve"]
    assert "bars (4)" in said


@on_both_hosts
def test_the_open_days_attempts_go_on_from_where_they_were(host):
    ana, bo, cy = map(host.account, ["Ana", "Bo", "Cy"])
    bo.start()
    backup = host.back_up()
    score, thrown = ana.finish([[0]])["score"], ok(bo.throw([[1]]))
    begun = ok(cy.start(), 201)
    host.account("Di").finish()
    said = host.restore(backup)
    ana, bo, cy = map(host.account, ["Ana", "Bo", "Cy"])
    assert host.board() == {"Ana": score}
    refused(ana.throw([], bank=True), 409, "finished")
    refused(bo.throw([[2]]), 409, "stale")
    assert (ok(bo.start()), ok(cy.start())) == (thrown, begun)
    assert "ranked attempts (3)" in said


@on_both_hosts
def test_a_day_that_was_dealt_after_the_backup_keeps_its_proof(host, clock):
    backup, day = host.back_up(), clock.day
    host.account("Ana").finish()
    clock.advance(days=1)
    proof = ok(host.visitor().get(f"/daily/{day}/proof"))
    host.restore(backup)
    assert ok(host.visitor().get(f"/daily/{day}/proof")) == proof


def test_a_day_keeps_its_dice_though_the_signing_key_was_lost(host):
    host.account("Ana")
    backup = host.back_up()
    host.stop()
    host.folder.signing_key.unlink()
    with open_embedded(host.folder, Settings()):
        pass
    host.start()
    finished = host.account("Ana").finish()
    host.restore(backup)
    assert ok(host.account("Ana").start())["throws"] == finished["throws"]


@on_both_hosts
def test_a_match_that_has_moved_on_is_expired_and_one_that_has_not_goes_on(host):
    ana, bo = (host.visitor().as_guest(name) for name in ("Ana", "Bo"))
    thrown, joined, dropped, ended, idle = matches = [
        ana.open_match(game) for game in ["four-throws"] * 2 + ["knucklebones"] * 3
    ]
    for match_id in dropped, ended, idle:
        ok(bo.act(match_id, "join"))
    backup = host.back_up()
    ok(ana.move(thrown, holds=[[0]], bank=False))
    ok(bo.act(joined, "join"))
    assert any(each.move(dropped, drops=[0]).is_success for each in (ana, bo))
    ok(bo.act(ended, "resign"))
    host.restore(backup)
    assert [ana.match(each)["status"] for each in matches] == ["expired"] * 4 + ["playing"]
    refused(ana.move(thrown, holds=[[1]], bank=False), 410, "expired")


@on_both_hosts
def test_a_match_against_the_computer_goes_on_unless_its_later_dice_were_seen(host):
    ana, bo = (host.visitor().as_guest(name) for name in ("Ana", "Bo"))
    dropped, idle = meet_computer(ana), meet_computer(bo, seat=1)
    backup = host.back_up()
    drop_against_computer(ana, dropped)
    host.restore(backup)
    assert ana.match(dropped)["status"] == "expired"
    assert len(drop_against_computer(bo, idle)[1]["table"]["drops"]) == 3


def test_an_older_folder_takes_nothing_from_a_newer_backup(host):
    ana = host.account("Ana")
    match_id = ana.open_match()
    ana.start()
    older = host.back_up()
    score = ana.finish()["score"]
    ok(ana.move(match_id, holds=[[0]], bank=False))
    newer = host.back_up()
    host.stop()
    host.folder = DataFolder(older)
    assert "Carried" not in host.restore(newer)
    ana = host.account("Ana")
    assert (host.board(), ana.match(match_id)["status"]) == ({"Ana": score}, "waiting")


@on_both_hosts
def test_the_host_can_ask_for_the_backup_as_it_was(host):
    ana, bo = map(host.account, ["Ana", "Bo"])
    backup = host.back_up()
    delete(ana)
    host.restore(backup, "--no-carry-over")
    assert host.has(ana)
    refused(bo.get("/me"), 401, "signed_out")


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_folder_gives_what_it_can_and_the_rest_is_named(host, tmp_path, damage):
    ana, backup = host.account("Ana"), host.back_up()
    delete(ana)
    host.stop()
    DAMAGE[damage][0](host.folder)
    before = {path.name: content for path, content in contents(host.folder.path).items()}
    said = host.restore(backup)
    unreadable = "database" in damage
    assert (host.has(ana), "Could not read" in said) == (unreadable, unreadable)
    assert "deletions" in said.splitlines()[-1]
    [aside] = tmp_path.glob("data.before-restore-*")
    assert {path.name: content for path, content in contents(aside).items()} == before


def test_one_unreadable_record_holds_up_no_other(host):
    ana, bo = map(host.account, ["Ana", "Bo"])
    backup = host.back_up()
    for each in ana, bo:
        delete(each)
    keys = ana.id, Deletion.key_for(Player, ana.id)
    with closing(sqlite3.connect(host.folder.database)) as database, database:
        database.execute("UPDATE records SET body = '{' WHERE key IN (?, ?)", keys)
    assert host.restore(backup).endswith("some or all: deletions.\n")
    assert (host.has(ana), host.has(bo)) == (True, False)


def test_a_restore_that_cannot_finish_changes_nothing(host, failure, tmp_path, monkeypatch):
    def commit(*_):
        raise CannotWrite("database or disk is full")

    host.account("Ana")
    backup = host.back_up()
    host.stop()
    before = contents(tmp_path)
    with monkeypatch.context() as patches:
        patches.setattr(SqliteStore, "commit", commit)
        assert "disk is full" in failure("restore", backup, "--data", host.folder.path)
    assert contents(tmp_path) == before


@on_both_hosts
def test_a_day_whose_proof_was_shown_stays_closed(host, clock):
    ana, day = host.account("Ana"), clock.day
    ok(ana.start(), 201)
    backup = host.back_up()
    clock.advance(days=1)
    ok(ana.get(f"/daily/{day}/proof"))
    clock.advance(days=-1)
    host.restore(backup)
    refused(host.account("Ana").throw([], bank=True), 409, "day_closed")


def test_no_deletion_is_too_old_to_carry_over_a_guests_included(host, clock):
    ana, bo, gus = host.account("Ana"), host.account("Bo"), host.visitor().as_guest("Gus")
    backup = host.back_up()
    for each in ana, gus:
        delete(each)
    clock.advance(days=400)
    host.hall.store.purge(host.hall.now())
    assert "deletions (2)" in host.restore(backup)
    assert list(map(host.has, [ana, bo, gus])) == [False, True, False]


@on_both_hosts
def test_a_deletion_that_an_older_version_recorded_is_carried_over(host):
    ana, backup = host.account("Ana"), host.back_up()
    delete(ana)
    store = host.hall.store
    store.commit(Erase(store.get(Deletion, Deletion.key_for(Player, ana.id))))
    assert "deletions (1)" in host.restore(backup)
    assert not host.has(ana)


@on_both_hosts
def test_an_old_backup_casts_no_doubt_on_a_clock_that_was_trusted(host, clock):
    uptime.note(host.hall, next_within=60)
    backup = host.back_up()
    for _ in range(3):
        clock.advance(days=1)
        uptime.note(host.hall, next_within=60)
    host.restore(backup)
    assert uptime.trusts_clock(host.hall)


@on_both_hosts
def test_a_restore_by_a_wrong_clock_keeps_the_days_attempts_too(host, clock):
    ana, backup = host.account("Ana"), host.back_up()
    ana.finish()
    uptime.note(host.hall, next_within=60)
    clock.advance(days=10)
    host.restore(backup)
    clock.advance(days=-10)
    assert ok(host.account("Ana").start())["finished"]


def in_format_1(backup, *statements):
    with closing(sqlite3.connect(DataFolder(backup).database)) as database, database:
        for each in "PRAGMA user_version = 1", *statements:
            database.execute(each)
    return backup


def last_up(clock):
    return f"REPLACE INTO notes VALUES ('upkeep_at', {clock()})"


def test_nor_does_one_of_format_1_however_long_its_own_release_then_serves_it(
    host, dicehall, clock
):
    backup = in_format_1(host.back_up(), last_up(clock))
    clock.advance(days=3)
    uptime.note(host.hall, next_within=60)
    host.restore(backup)
    assert uptime.trusts_clock(host.hall)
    host.stop()
    dicehall("restore", backup, "--data", host.folder.path)
    clock.advance(days=3)
    in_format_1(host.folder.path, last_up(clock))
    host.start()
    assert uptime.trusts_clock(host.hall)


@pytest.mark.parametrize(("format", "status"), [(1, "expired"), (2, "playing")])
def test_a_match_on_the_clock_goes_on_unless_the_backup_is_of_format_1(host, format, status):
    ana, bo = (host.visitor().as_guest(name) for name in ("Ana", "Bo"))
    terms = {"game": "knucklebones", "kind": "live"}
    matches = [ok(ana.post("/matches", terms | it), 201)["id"] for it in ({"move_seconds": 30}, {})]
    for each in matches:
        ok(bo.act(each, "join"))
    host.restore(in_format_1(host.back_up()) if format == 1 else host.back_up())
    assert [ok(ana.get(f"/matches/{each}"))["status"] for each in matches] == [status, "playing"]


@pytest.mark.parametrize("on_the_card", [False, True])
def test_in_a_backup_of_format_1_only_the_card_says_who_is_barred_already(host, on_the_card):
    ana = host.account("Ana")
    bars.bar(host.hall, ana.id)
    collection, field = ("player", "barred") if on_the_card else ("scorecard", "withdrawn")
    unset = f"UPDATE records SET body = json_remove(body, '$.{field}')"
    said = host.restore(in_format_1(host.back_up(), f"{unset} WHERE collection = '{collection}'"))
    assert (host.hall.store.get(Player, ana.id).barred, "bars" in said) == (True, not on_the_card)
