"""Nobody may go by the words that the pages show in place of a nickname."""

import re
from pathlib import Path

import pytest

from dicehall.accounts import profile, sign_in
from dicehall.accounts.nicknames import STAND_INS
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal
from tests.support.players import new_account

CATALOGUES = Path(__file__).parents[2] / "frontend/src/text"


def test_the_list_is_what_the_boards_show_in_every_language():
    boards = "".join(path.read_text() for path in CATALOGUES.glob("*/boards.ts"))
    assert set(re.findall(r'^  (?:you|nameless): "(.+)"', boards, re.MULTILINE)) == set(STAND_INS)


@pytest.mark.parametrize("typed", ["No nickname", "SANS  PSEUDO", "tu\u0301"])
def test_neither_an_account_nor_a_guest_can_take_one(hall, typed):
    player = new_account(hall, "Ana").player
    with pytest.raises(Refusal, match="in place of a nickname"):
        profile.rename(hall, player.key, typed)
    with pytest.raises(Refusal, match="in place of a nickname"):
        sign_in.admit_guest(hall, typed, "192.0.2.1")


def test_one_already_held_stays_valid_and_like_names_stay_free(hall):
    player = new_account(hall, None).player
    hall.store.commit(hall.store.get(Player, player.key).changed(nickname="You"))
    for nickname in ("You", "Tu", "Youssef", "Player 2"):
        assert profile.rename(hall, player.key, nickname).nickname == nickname
