"""What a restore must not undo in a club."""

from dicehall.backends.embedded.folder import DataFolder
from dicehall.clubs.records import Club
from tests.backends import on_both_hosts
from tests.support.people import ok, refused


def join(person, club):
    return person.post(f"/invitations/{club['invitation']}/join")


def remove(owner, club, member):
    ok(owner.request("DELETE", f"/clubs/{club['id']}/members/{member.id}"), 204)
    return ok(owner.get(f"/clubs/{club['id']}"))


@on_both_hosts
def test_a_removal_from_a_club_stays_and_so_does_the_new_invitation(host):
    ana, bo, cy = map(host.account, ["Ana", "Bo", "Cy"])
    club = ok(ana.post("/clubs", {"name": "The office"}), 201)
    for each in bo, cy:
        ok(join(each, club))
    backup = host.back_up()
    ok(join(cy, remove(ana, club, cy)))
    renewed = remove(ana, club, bo)
    host.restore(backup)
    assert ok(host.account("Ana").get(f"/clubs/{club['id']}")) == renewed
    assert ok(host.account("Bo").get("/daily/overview"))["clubs"] == 0
    assert refused(join(host.account("Di"), club), 404, "not_found")["reason"] == "replaced"


@on_both_hosts
def test_so_does_one_that_the_last_release_made(host):
    ana, bo = map(host.account, ["Ana", "Bo"])
    club = ok(ana.post("/clubs", {"name": "The office"}), 201)
    backup, store = host.back_up(), host.hall.store
    store.commit(store.get(Club, club["id"]).changed(removed=(bo.id,)))
    host.restore(backup)
    assert refused(join(host.account("Bo"), club), 404, "not_found")["reason"] == "removed"


def test_an_older_folder_takes_nothing_from_a_newer_backup(host):
    ana, bo = map(host.account, ["Ana", "Bo"])
    club = ok(join(bo, ok(ana.post("/clubs", {"name": "The office"}), 201)))
    renewed = remove(ana, club, bo)
    older = host.back_up()
    club = ok(join(host.account("Bo"), renewed))
    newer = host.back_up()
    host.stop()
    host.folder = DataFolder(older)
    assert "Carried" not in host.restore(newer)
    assert ok(host.account("Ana").get(f"/clubs/{club['id']}")) == club


def test_no_deletion_of_a_club_is_too_old_to_carry_over(host, clock):
    bo = host.account("Bo")
    club = ok(bo.post("/clubs", {"name": "The office"}), 201)
    backup = host.back_up()
    ok(bo.request("DELETE", f"/clubs/{club['id']}"), 204)
    clock.advance(days=400)
    host.hall.store.purge(host.hall.now())
    assert "deletions (1)" in host.restore(backup)
    assert ok(host.account("Bo").get("/me/clubs"))["clubs"] == []
