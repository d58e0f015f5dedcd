import json
from collections import Counter
from hashlib import sha256
from itertools import islice, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicehall.core.dice_stream import stream
from dicehall.games.four_throws.rules import bonus, make_choices, replay, score

VECTORS = json.loads((Path(__file__).parents[2] / "vectors/four-throws.json").read_text())

seeds = st.binary(min_size=32, max_size=32)
holds = st.lists(st.lists(st.integers(0, 3), max_size=3, unique=True), max_size=3)


def digits(seed, count):
    return "".join(map(str, islice(stream(seed), count)))


@pytest.mark.parametrize("vector", VECTORS["streams"])
def test_streams_match_the_vectors(vector):
    assert digits(bytes.fromhex(vector["seed"]), len(vector["dice"])) == vector["dice"]


@pytest.mark.parametrize("vector", VECTORS["casual_days"])
def test_casual_days_match_the_vectors(vector):
    seed = sha256(f"dicehall/casual/v1/{vector['day']}".encode()).digest()
    assert digits(seed, 16) == vector["dice"]


@pytest.mark.parametrize("vector", VECTORS["replays"])
def test_replays_match_the_vectors(vector):
    throws = replay(stream(bytes.fromhex(vector["seed"])), vector["holds"])
    assert [list(each) for each in throws] == vector["throws"]
    assert score(throws[-1]) == vector["score"]


def test_every_roll_earns_the_right_bonus():
    rolls = list(product(range(1, 7), repeat=4))
    assert Counter(map(bonus, rolls)) == {0: 288, 5: 720, 10: 90, 15: 120, 20: 72, 25: 6}
    assert sum(map(score, rolls)) == 26_034
    assert (score((1, 2, 2, 4)), score((4, 2, 3, 1))) == (14, 30)


@given(seeds, holds)
def test_held_dice_stay_and_the_rest_come_from_the_stream_in_order(seed, holds):
    throws = replay(stream(seed), holds)
    thrown = list(throws[0])
    for before, hold, after in zip(throws, holds, throws[1:], strict=False):
        assert [after[at] for at in hold] == [before[at] for at in hold]
        thrown += [after[at] for at in range(4) if at not in hold]
    assert thrown == list(islice(stream(seed), len(thrown)))


@given(seeds, holds, st.integers(0, 3))
def test_a_later_hold_never_changes_an_earlier_throw(seed, holds, cut):
    assert replay(stream(seed), holds[:cut]) == replay(stream(seed), holds)[: cut + 1]


@given(holds, st.booleans())
def test_the_order_within_a_hold_does_not_count(holds, bank):
    choices = make_choices(holds, bank=bank)
    assert choices == make_choices([hold[::-1] for hold in holds], bank=bank)
    assert choices.finished == (bank or len(holds) == 3)
