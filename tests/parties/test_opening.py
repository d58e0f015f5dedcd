"""Opening a party, reading it, and leading its players to the next."""

from hashlib import sha256

import pytest

from dicehall.matches.limits import match_limits
from dicehall.services import rate_limits
from tests.backends import on_aws_in_prove
from tests.parties.support import begin, finish, join, open_party, read
from tests.support.people import ok, refused

NO_SUCH_ID = "A" * 17
ACTIONS = [
    ("POST", "/join", {}),
    ("DELETE", "/players/0", None),
    ("POST", "/rounds", {"round": 1}),
    ("PUT", "/turns/1", {"holds": [], "bank": True}),
    ("POST", "/finish", {}),
    ("PATCH", "", {"locked": True}),
]


def test_a_new_party_waits_with_nobody_seated(bo, person):
    party = ok(bo.post("/parties", {"game": "four-throws"}), 201)
    assert party == {
        "id": party["id"],
        "commitment": party["commitment"],
        "game": "four-throws",
        "rounds": 5,
        "version": 0,
        "status": "waiting",
        "round": 0,
        "expires_at": "2027-03-08T12:00:00Z",
        "locked": False,
        "host": True,
        "players": [],
        "tables": [],
        "tie_breaks": [],
    } | dict.fromkeys(
        ("deadline", "anyone_begins_at", "you", "host_seat", "winner", "seed", "next")
    )
    assert read(person(), party["id"]) == party | {"host": False}


@on_aws_in_prove
def test_it_has_three_rounds_or_five(bo):
    def rounds(game, **more):
        return read(bo, open_party(bo, game, **more))["rounds"]

    assert (rounds("knucklebones"), rounds("knucklebones", rounds=5)) == (3, 5)
    assert (rounds("four-throws", rounds=None), rounds("four-throws", rounds=3)) == (5, 3)


@on_aws_in_prove
def test_a_host_needs_a_nickname(person):
    body = {"game": "four-throws"}
    refused(person().post("/parties", body), 401, "signed_out")
    refused(person().sign_in("cy@example.com").post("/parties", body), 409, "nickname_needed")


@on_aws_in_prove
def test_a_repeated_request_makes_one_party_and_never_someone_elses(ana, bo):
    assert open_party(bo, id="once") == open_party(bo, id="once") != open_party(ana, id="once")
    assert len(ok(bo.get("/me/parties"))["parties"]) == 1


@on_aws_in_prove
def test_it_counts_as_one_of_the_sixty_matches_an_hour(bo, backend, clock):
    for _ in range(58):
        backend.hall.store.commit(*rate_limits.spend(backend.hall, match_limits(bo.id)))
    bo.open_match()
    last = open_party(bo, id="last")
    refused(bo.post("/parties", {"game": "four-throws"}), 429, "slow_down")
    refused(bo.post("/matches", {"game": "four-throws", "kind": "live"}), 429, "slow_down")
    assert open_party(bo, id="last") == last
    clock.advance(hours=1)
    open_party(bo)


def test_an_unchanged_party_gets_304(room, person):
    path = f"/parties/{room.id}"
    tag = room.host.get(path).headers["etag"]
    for sent in tag, f"W/{tag}":
        again = room.host.get(path, headers={"if-none-match": sent})
        assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", tag)
    assert ok(person().get(path, headers={"if-none-match": tag}))["you"] is None
    room.begin()
    assert ok(room.host.get(path, headers={"if-none-match": tag}))["round"] == 1


@on_aws_in_prove
def test_no_answer_has_a_players_id_nor_the_seed_before_the_end(room):
    def shown():
        paths = f"/parties/{room.id}", f"/parties/{room.id}/rounds/1", "/me/parties"
        return "".join(room.host.get(path).text for path in paths)

    room.play(1, 2)
    room.begin(3)
    assert room.seed not in shown()
    party = room.play(3)
    assert not any(each.id in shown() for each in room.people)
    assert party["seed"] == room.seed
    assert party["commitment"] == sha256(bytes.fromhex(room.seed)).hexdigest()


@on_aws_in_prove
def test_every_route_refuses_an_unknown_party_and_every_action_a_stranger(room, person):
    for method, path, body in [*ACTIONS, ("GET", "", None), ("GET", "/rounds/1", None)]:
        for party_id in NO_SUCH_ID, "short", "é" * 3000:
            refused(room.host.request(method, f"/parties/{party_id}{path}", body), 404, "not_found")
    for method, path, body in ACTIONS:
        refused(person().request(method, f"/parties/{room.id}{path}", body), 401, "signed_out")
    refused(person().get("/me/parties"), 401, "signed_out")


@on_aws_in_prove
def test_bad_input_is_refused_and_changes_nothing(room):
    before, here = room.begin(), f"/parties/{room.id}"
    new, turn = {"game": "four-throws"}, {"holds": [], "bank": True}
    bad_holds = [[4]], [[-1]], [[0, 0]], [[0, 1, 2, 3]], [[]] * 4, [["0"]], [0], [[10**30]], None
    requests = [
        *(("POST", "/parties", new | {"rounds": each}) for each in (0, 4, "3", True, 10**30)),
        *(("POST", "/parties", body) for body in ({}, [], {"game": "chess"}, {"game": 1})),
        *(("POST", "/parties", new | more) for more in ({"after": 1}, {"id": "a/b"}, {"x": 1})),
        *(("POST", f"{here}/rounds", {"round": each}) for each in (0, -1, "2", 2.5, True, None)),
        *(("POST", f"{here}/{path}", {"x": 1}) for path in ("join", "finish", "rounds")),
        *(("PATCH", here, body) for body in ({}, {"locked": 1}, {"locked": True, "rounds": 5})),
        *(("PUT", f"{here}/turns/1", turn | {"holds": each}) for each in bad_holds),
        *(("PUT", f"{here}/turns/1", body) for body in ({"holds": []}, turn | {"seat": 1})),
        *(("PUT", f"{here}/turns/{each}", turn) for each in (0, -1, "one", "9" * 5000)),
        *(("GET", f"{here}/rounds/{each}", None) for each in (0, "one")),
        ("DELETE", f"{here}/players/one", None),
    ]
    for request in requests:
        refused(room.host.request(*request), 422, "invalid")
    assert room.view() == before
    assert len(ok(room.host.get("/me/parties"))["parties"]) == 1


def test_the_host_leads_everyone_to_the_next_party(room):
    before = room.play(1)
    following = open_party(room.host, after=room.id)
    after = read(room.people[1], room.id)
    assert (after["next"], after["version"] > before["version"]) == (following, True)
    assert read(room.host, following)["players"] == []


@on_aws_in_prove
@pytest.mark.parametrize(
    ("seat", "after", "status", "code"), [(1, None, 403, "not_owner"), (0, "x", 404, "not_found")]
)
def test_only_its_host_opens_a_party_after_another(room, seat, after, status, code):
    body = {"game": "four-throws", "after": after or room.id}
    refused(room.people[seat].post("/parties", body), status, code)
    assert room.view()["next"] is None
    assert len(ok(room.people[seat].get("/me/parties"))["parties"]) == 1


@on_aws_in_prove
def test_a_second_tap_gives_the_same_next_party_while_it_waits(room):
    first = open_party(room.host, after=room.id)
    assert open_party(room.host, after=room.id) == first
    shorter = open_party(room.host, after=room.id, rounds=3)
    assert room.view()["next"] == shorter != first
    for each in room.people:
        ok(join(each, shorter))
    ok(begin(room.host, shorter, 1))
    assert open_party(room.host, after=room.id, rounds=3) == room.view()["next"] != shorter


@on_aws_in_prove
def test_a_next_party_that_is_too_old_to_read_is_replaced(room, ana, clock):
    first = open_party(ana)
    second = open_party(ana, after=first)
    for each in room.people:
        ok(join(each, second))
    ok(begin(ana, second, 1))
    clock.advance(seconds=63)
    ok(finish(ana, second))
    clock.advance(days=15)
    read(ana, first)  # So that she stays signed in.
    clock.advance(days=16)
    refused(ana.get(f"/parties/{second}"), 404, "not_found")
    assert open_party(ana, after=first) == read(ana, first)["next"] != second
