"""A rated game against the computer."""

from unittest.mock import patch

import pytest

from dicehall.queue import replies
from tests.ratings.support import give_rating
from tests.support.online import dice_that_never_knock_out, drop_against_computer, meet_computer
from tests.support.people import ok


@pytest.mark.parametrize("seat", [0, 1])
def test_a_whole_game_is_played_at_the_players_rating_and_rated_once(backend, ana, seat):
    give_rating(backend.hall, ana.id, 1800, matches=20)
    match_id = meet_computer(ana, seat=seat)
    with patch.object(replies, "choose_column", wraps=replies.choose_column) as choose:
        drops, view = drop_against_computer(ana, match_id, times=100)
    assert {call.args[2] for call in choose.call_args_list} == {1800}
    assert ok(ana.move(match_id, drops=drops)) == view
    mine, its = view["seats"][seat], view["seats"][1 - seat]
    assert (mine["rating"], mine["cost"], mine["performance"]) == (1800, 0, 2000)
    assert (its["rating"], its["cost"], its["rating_after"]) == (None, None, None)
    rating = ok(ana.get("/me/rating"))
    assert (rating["matches"], rating["rating"]) == (21, mine["rating_after"])
    assert ok(ana.get("/boards/rating"))["players"] == 1


def test_a_game_that_the_reply_ends_is_rated(ana):
    with dice_that_never_knock_out():
        drops, view = drop_against_computer(ana, meet_computer(ana, seat=1), times=8)
    assert (view["status"], view["table"]["drops"][:-1]) == ("finished", drops)
    assert view["seats"][1]["rating_after"] == ok(ana.get("/me/rating"))["history"][0]["rating"]


def test_walking_away_is_rated_by_the_upkeep(backend, ana, clock):
    drop_against_computer(ana, meet_computer(ana))
    clock.advance(minutes=1)
    backend.upkeep()
    assert ok(ana.get("/me/rating"))["rating"] < 1500
