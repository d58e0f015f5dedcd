from typing import get_args

import pytest

from dicehall.core.errors import Refusal
from dicehall.games.registry import opening, referee_of
from dicehall.matches import lifecycle
from dicehall.matches.records import GameName, Match


def opened(game):
    return lifecycle.opened("challenge", opening(game, "challenge", None), "p", 0)


@pytest.mark.parametrize("game", get_args(GameName))
def test_every_game_has_stored_moves_and_a_referee_of_its_own(game):
    match = Match.decode(opened(game).encode(), "r")
    referee = referee_of(match)
    assert (match.moves.game, referee.opening(), referee.winner()) == (game, match.moves, None)
    with pytest.raises(Refusal, match="A move in"):
        referee.play(0, "another game's move")


def test_an_unknown_game_is_not_taken_for_another():
    with pytest.raises(AssertionError, match="yacht"):
        opening("yacht", "live", None)
    with pytest.raises(AssertionError, match="yacht"):
        referee_of(opened("four-throws").model_copy(update={"moves": "yacht"}))
