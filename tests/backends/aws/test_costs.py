import pytest

from bench.costs.badge import READINGS_A_VISIT, attempt_with_badge, badge_reading, reading_price
from bench.costs.meter import item_size
from bench.costs.room import OTHER_PACE, QUEUE_PACE, WAITING_PACE, room_price
from bench.costs.standing import fees, idle_runs, schedules_price
from bench.costs.visits import open_site
from infra.tools import ROOT

MILLION = 1_000_000
PARTITION_WRITE_UNITS = 1000


def board_counts(players):
    with open_site(players) as site:
        measured = site.board_requests()
    return {name: (each.calls, each.reads, each.writes) for name, each in measured.items()}


def test_an_item_is_sized_by_its_names_text_and_significant_digits():
    assert item_size({"pk": {"S": "é"}, "a": {"N": "1200"}, "b": {"N": "-123"}}) == 4 + 3 + 5


@pytest.mark.parametrize("players", [100, pytest.param(100_000, marks=pytest.mark.prove)])
def test_ten_times_the_players_take_no_more_calls_or_units(players):
    few = board_counts(players)
    assert few["finishing"] == (8, 5, 25)
    assert board_counts(10 * players) == few


def test_a_live_room_costs_at_most_seven_hundredths_of_a_cent():
    with open_site(100) as site:
        steps = site.room_steps()
    assert {each.frames for each in steps["a drop"]} == {2}
    assert 100 * sum(dollars for _, dollars in room_price(steps).values()) <= 0.07


def test_the_badge_costs_a_visit_under_a_thousandth_of_a_cent():
    with open_site(100) as site:
        reading = badge_reading(site)
    assert 100 * READINGS_A_VISIT * reading_price(reading) <= 0.0026 / 3


def test_a_room_is_priced_at_the_clients_own_paces():
    source = (ROOT / "frontend/src/net/match/pace.ts").read_text().replace("_000", "000")
    assert f"{{ live: {WAITING_PACE}000, other: {OTHER_PACE}000 }}" in source
    queue = (ROOT / "frontend/src/features/online/queue/joinAndLeave.ts").read_text()
    assert f"listening: {QUEUE_PACE}000," in queue


def test_an_idle_site_costs_at_most_eight_dollars_a_month():
    runs = idle_runs()
    assert runs["the upkeep"].bytes_logged
    assert schedules_price(runs, pushes_a_month=0) + fees() <= 8


@pytest.mark.prove
def test_a_million_attempts_with_the_badge_cost_at_most_fifty_dollars_and_make_no_key_hot():
    with open_site(MILLION) as site:
        price, writes = attempt_with_badge(site, MILLION), site.writes_by_key(200)
    assert MILLION * sum(price.values()) <= 50
    assert max(writes.values()) < PARTITION_WRITE_UNITS / 2
