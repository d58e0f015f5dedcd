import json
from itertools import islice
from pathlib import Path

import pytest

from dicehall.core.dice_stream import stream
from dicehall.parties import lifecycle
from dicehall.parties.dice import seed_for

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/four-throws.json").read_text())


@pytest.mark.parametrize("vector", VECTORS["party_seats"])
def test_a_seats_dice_match_the_vectors(vector):
    party = lifecycle.opened("party", "four-throws", 5, "host", now=0)
    seed = seed_for(party.changed(seed=vector["party_seed"]), vector["round"], vector["seat"])
    assert seed.hex() == vector["seed"]
    assert "".join(map(str, islice(stream(seed), 16))) == vector["dice"]
