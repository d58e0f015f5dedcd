import pytest

from dicehall.games.knucklebones.solver.lanes import Game, Lanes
from dicehall.games.knucklebones.solver.solve import solve


@pytest.fixture(scope="session")
def small_table(tmp_path_factory):
    """Three faces and columns of two: it has pairs, knock-outs, cycles and draws."""
    return solve(Lanes(Game(faces=3, height=2)), tmp_path_factory.mktemp("table"))
