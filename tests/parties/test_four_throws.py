from tests.parties.support import gathered, guests, play_round


def test_a_party_is_played_to_its_winner(person):
    people = guests(person, 3)
    party_id = gathered(people, rounds=3)
    parties = [play_round(people, party_id, number) for number in (1, 2, 3)]
    assert [each["status"] for each in parties] == ["between", "between", "finished"]
    players = parties[-1]["players"]
    assert [each["total"] for each in players] == [sum(each["scores"]) for each in players]
    assert players[parties[-1]["winner"]]["total"] == max(each["total"] for each in players)
