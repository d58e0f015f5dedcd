import pytest

from dicehall.core.errors import Refusal
from dicehall.games.registry import GAMES
from dicehall.matches import lifecycle
from dicehall.matches.records import Match


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_has_stored_moves_and_a_referee_of_its_own(game):
    moves = game.opening("challenge", None)
    match = Match.decode(lifecycle.opened("challenge", moves, "p", 0).encode(), "r")
    referee = match.referee
    assert (match.game, match.moves) == (game, moves)
    assert (referee.moves_made, referee.winner()) == (0, None)
    assert referee.to_move == ((0,) if game.takes_turns else (0, 1))
    with pytest.raises(Refusal, match="A move in"):
        referee.play(0, "another game's move")


@pytest.mark.parametrize(
    "names_of",
    [
        lambda game: game.move_body.model_fields,
        lambda game: game.match_fields,
        lambda game: game.seat_fields,
    ],
    ids=["move", "match", "seat"],
)
def test_no_two_games_give_a_field_the_same_name(names_of):
    names = [name for game in GAMES.values() for name in names_of(game)]
    assert len(names) == len(set(names)) > 0
