"""`dicehall moderate suspects` on the ranked daily, with attempts played through the use cases."""

from datetime import timedelta

import pytest

from dicehall.accounts import bars, deletion, moderation
from dicehall.cli.moderate import report_suspects
from dicehall.core.errors import Refusal
from dicehall.daily import attempts, deals
from dicehall.daily.suspects import find_scouts
from dicehall.games.four_throws.rules import make_choices
from tests.support.daily_players import dice_of, perfect, scout
from tests.support.players import new_account, play_today

TELLING_DAYS = 4
LINE = "6 5 3 2 > 1 3 3 5 > 5 [6] 3 3 > 5 6 3 4 scored 38; its holds gave away 4.1"


@pytest.fixture(autouse=True)
def telling_dice(monkeypatch):
    """Every day's best line is a run of poor holds, so that a few days are enough."""
    monkeypatch.setattr(deals, "seed_of", lambda hall, day: bytes([4]) * 32)


def play_days(hall, clock, ways, days=TELLING_DAYS):
    players = {name: new_account(hall, name).player for name in ways}
    for _ in range(days):
        clock.advance(days=1)
        dice = dice_of(deals.seed_of(hall, clock.day))
        for name, way in ways.items():
            play_today(hall, players[name], way(dice, None))
    return players


def named(hall, **options):
    return [each.nickname for each in find_scouts(hall, **options).scouts]


def test_a_scout_is_named_with_the_evidence_and_is_not_barred(backend, clock):
    hall = backend.hall
    players = play_days(hall, clock, {"Ana": perfect, "Sly": scout})
    clock.advance(days=1)
    report = report_suspects(hall, None)  # Other features' parts come first.
    assert report[report.index("Sly (id") :].splitlines() == [
        f"Sly (id {players['Sly'].key}) seems to know the ranked dice. "
        "An honest player's chance of such luck is at most 1 in 100,000.",
        "  4 turns averaged 38.0 points. Perfect honest play averages 31.4.",
        "  12 poor holds gave away 16 points. "
        "The throws after them brought +47 points of luck, which should average 0.",
        "  The most telling turns, throw by throw, with held dice in [brackets]:",
        *(f"    2027-03-0{day}: {LINE}" for day in (3, 4, 5)),
        "",
        "Examined 2 accounts, from 2027-01-30 to 2027-03-05. Chance alone names at most "
        "1 honest account in 2,000. "
        "A scout's evidence keeps growing, so if in doubt, look again next week.",
        "",
        "Nobody was barred: `dicehall moderate bar ID` does that.",
    ]
    assert (named(hall, top=1), find_scouts(hall, top=1).examined) == (["Sly"], 1)
    assert report_suspects(hall, 1).count("top 1 of each week") == 1

    bars.bar(hall, players["Sly"].key)
    deletion.delete(hall, players["Ana"].key)
    assert report_suspects(hall, None).endswith(
        "No account's holds show that it knew the ranked dice. "
        "Examined 0 accounts, from 2027-01-30 to 2027-03-05."
    )


def test_a_day_counts_from_when_it_closes_until_its_attempts_expire(backend, clock):
    hall = backend.hall
    play_days(hall, clock, {"Sly": scout})
    last = clock.day

    def days_at(days_later, time):
        clock.set(f"{last + timedelta(days=days_later)}T{time}")
        return [len(each.turns) for each in find_scouts(hall).scouts]

    assert days_at(1, "00:09:59") == [TELLING_DAYS - 1]
    assert days_at(1, "00:10:00") == days_at(32, "23:59:59") == [TELLING_DAYS]
    assert days_at(33, "00:00:00") == [TELLING_DAYS - 1]
    assert days_at(36, "00:00:00") == []


def test_a_turn_that_was_walked_away_from_is_weighed_too(backend, clock):
    hall = backend.hall
    sly = play_days(hall, clock, {"Sly": scout})["Sly"]
    clock.advance(days=1)
    [before] = find_scouts(hall).scouts
    attempts.start(hall, sly, clock.day)
    attempts.play(hall, sly, clock.day, make_choices([()], bank=False))
    clock.advance(days=1)
    [after] = find_scouts(hall).scouts
    assert after.odds < before.odds


def test_a_second_mailbox_cannot_take_the_bar_by_using_the_id_as_its_nickname(backend):
    hall = backend.hall
    sly = new_account(hall, "Sly").player.key
    new_account(hall, sly)
    with pytest.raises(Refusal, match=f"reset-nickname {sly.swapcase()}"):
        moderation.find_player(hall, sly)
    moderation.reset_nickname(hall, moderation.find_player(hall, sly.swapcase()))
    assert moderation.find_player(hall, sly) == sly
