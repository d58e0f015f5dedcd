"""The requests of parties that the AWS fault matrix strikes, each with a television listening."""

from functools import partial

from tests.backends.aws.steps import stored
from tests.parties.knucklebones.support import FIRST_DROP, Tournament, resign
from tests.parties.support import bank, begin, gathered, guests, join, read, throw
from tests.support.people import Person, ok


def _four_throws(backend, clock):
    people = guests(partial(Person, backend, clock), 2)
    party_id = gathered(people)
    Person(backend, clock).listen(party=party_id, watch=1)
    return party_id, *people


def _knucklebones(backend, clock, players=4):
    tournament = Tournament(guests(partial(Person, backend, clock), players))
    Person(backend, clock).listen(party=tournament.id, watch=1)
    return tournament


def _closed_once(party, holds):
    assert (party["status"], party["round"]) == ("between", 1)
    turns = [player["turn"] for player in party["players"]]
    assert [(turn["holds"], turn["finished"]) for turn in turns] == [(each, True) for each in holds]
    assert [player["scores"] for player in party["players"]] == [[turn["score"]] for turn in turns]


def joining_a_party(backend, clock):
    party_id, *_ = _four_throws(backend, clock)
    late = Person(backend, clock).as_guest("Late")
    party = ok((yield partial(join, late, party_id)))
    assert (party["you"], len(party["players"])) == (2, 3)
    assert [each["id"] for each in ok(late.get("/me/parties"))["parties"]] == [party_id]


def beginning_a_round_of_throws(backend, clock):
    party_id, host, _ = _four_throws(backend, clock)
    party = ok((yield partial(begin, host, party_id, 1)))
    assert party == read(host, party_id)
    assert (party["status"], party["round"]) == ("playing", 1)
    assert [player["scores"] for player in party["players"]] == [[None], [None]]


def throwing_in_a_party(backend, clock):
    party_id, host, guest = _four_throws(backend, clock)
    before = ok(begin(host, party_id, 1))
    party = ok((yield partial(throw, guest, party_id, 1, [[0]])))
    assert party == read(guest, party_id)
    assert party["players"][1]["turn"]["holds"] == [[0]]
    assert party["version"] == before["version"] + 1


def closing_a_round_by_the_last_bank(backend, clock):
    party_id, host, guest = _four_throws(backend, clock)
    ok(begin(host, party_id, 1))
    ok(bank(host, party_id, 1))
    party = ok((yield partial(bank, guest, party_id, 1, [[0]])))
    assert party == read(guest, party_id)
    _closed_once(party, [[], [[0]]])


def closing_a_round_by_its_deadline(backend, clock):
    party_id, host, guest = _four_throws(backend, clock)
    ok(begin(host, party_id, 1))
    ok(throw(guest, party_id, 1, [[0]]))
    clock.advance(seconds=63)
    party = ok((yield partial(host.get, f"/parties/{party_id}")))
    assert party == read(host, party_id)
    _closed_once(party, [[], [[0]]])
    assert len(stored(backend, "party-turn")) == 2


def beginning_a_round_of_matches(backend, clock):
    tournament = _knucklebones(backend, clock, players=5)
    party = ok((yield partial(begin, tournament.host, tournament.id, 1)))
    assert party == tournament.view()
    assert (len(party["tables"]), len(stored(backend, "match"))) == (2, 2)
    assert sorted(tournament.of_players("total")) == [0, 0, 0, 0, 1]
    for table in party["tables"]:
        match = tournament.people[table["seats"][0]].match(table["match"])
        assert (match["status"], match["you"]) == ("playing", 0)


def closing_a_round_by_its_last_match(backend, clock):
    tournament = _knucklebones(backend, clock)
    first, last = tournament.begin()
    resign(first)
    answer = yield partial(last.seats[1].act, last.id, "resign")
    assert ok(answer)["status"] == "finished"
    assert tournament.view()["status"] == "between"
    assert sorted(tournament.of_players("scores")) == [[0], [0], [1], [1]]


def closing_a_round_of_deserted_matches(backend, clock):
    tournament = _knucklebones(backend, clock)
    tournament.begin()
    clock.advance(seconds=FIRST_DROP + 1)
    party = ok((yield partial(tournament.host.get, f"/parties/{tournament.id}")))
    assert party == tournament.view()
    assert party["status"] == "between"
    assert sorted(tournament.of_players("scores")) == [[0], [0], [1], [1]]


STEPS = [
    joining_a_party,
    beginning_a_round_of_throws,
    throwing_in_a_party,
    closing_a_round_by_the_last_bank,
    closing_a_round_by_its_deadline,
    beginning_a_round_of_matches,
    closing_a_round_by_its_last_match,
    closing_a_round_of_deserted_matches,
]
