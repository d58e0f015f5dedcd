import json
from pathlib import Path

import pytest

from dicehall.games.knucklebones.rules import Game, drop, replay, tray_score

VECTORS = json.loads((Path(__file__).parents[2] / "vectors/knucklebones.json").read_text())


def tray(text):
    return tuple(tuple(map(int, column.replace("0", ""))) for column in text.split("-"))


def replayed(vector):
    return replay(vector["best_of"], map(int, vector["dice"]), map(int, vector["drops"]))


@pytest.mark.parametrize("vector", VECTORS["columns"])
def test_columns_match_the_vectors(vector):
    assert tray_score(tray(vector["column"])) == vector["score"]


@pytest.mark.parametrize("vector", VECTORS["drops"])
def test_drops_match_the_vectors(vector):
    mine, theirs, die = vector["position"].split()
    game = drop(Game(0, (tray(mine), tray(theirs))), int(die), vector["column"])
    assert game.trays == (tray(vector["mine"]), tray(vector["theirs"]))
    assert (list(game.scores), game.over) == (vector["scores"], vector["full"])


@pytest.mark.parametrize("vector", VECTORS["matches"], ids=lambda vector: vector["name"])
def test_matches_match_the_vectors(vector):
    series = replayed(vector)
    assert list(series.finished) == [
        Game(game["first"], tuple(map(tray, game["trays"])), game["dice"])
        for game in vector["games"]
    ]
    assert (list(series.points), series.over) == (vector["points"], vector["over"])
    if not series.over:
        assert series.current.trays == tuple(map(tray, vector["trays"]))
        assert series.current.to_move == vector["to_move"]


@pytest.mark.parametrize("vector", VECTORS["illegal_matches"], ids=lambda vector: vector["name"])
def test_illegal_drops_are_refused(vector):
    with pytest.raises(ValueError, match=r"full|over"):
        replayed(vector)
