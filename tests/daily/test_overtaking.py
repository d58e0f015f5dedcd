"""One request overtakes another between its reading and its commit."""

from dataclasses import replace

import pytest

from dicehall.accounts import bars, deletion, mailboxes
from dicehall.core.errors import Refusal
from dicehall.daily import attempts
from dicehall.games.four_throws.rules import make_choices
from dicehall.matches import actions, lists, lookup
from dicehall.puzzles import answers as puzzles
from dicehall.puzzles import puzzle_cards
from tests.support.players import new_account
from tests.support.puzzles import answers
from tests.support.races import Overtaken


def overtaken(hall, other):
    return replace(hall, store=Overtaken(hall.store, other))


def test_an_attempt_begun_during_a_deletion_is_still_spent(hall, clock):
    ana = new_account(hall, "Ana").player
    deletion.delete(overtaken(hall, lambda: attempts.start(hall, ana, clock.day)), ana.key)
    assert mailboxes.mailbox_record(hall, ana.address).spent_days == (clock.day,)


def test_requests_in_flight_at_a_deletion_scout_no_dice(hall, clock):
    ana = new_account(hall, "Ana").player
    attempts.start(overtaken(hall, lambda: deletion.delete(hall, ana.key)), ana, clock.day)
    with pytest.raises(Refusal) as refusal:
        attempts.play(hall, ana, clock.day, make_choices([[], [], []], bank=False))
    assert len(refusal.value.attached["attempt"].throws) == 1


def test_puzzle_answers_in_flight_at_a_deletion_are_not_kept(hall, clock):
    ana, columns = new_account(hall, "Ana").player, tuple(answers(clock.day, 5))
    with pytest.raises(Refusal, match="not signed in"):
        puzzles.answer(
            overtaken(hall, lambda: deletion.delete(hall, ana.key)), ana, clock.day, columns
        )
    assert puzzle_cards.read(hall, ana.key).answers == {}


def test_puzzle_answers_in_flight_at_a_barring_do_not_count(hall, clock):
    ana, columns = new_account(hall, "Ana").player, tuple(answers(clock.day, 5))
    puzzles.answer(overtaken(hall, lambda: bars.bar(hall, ana.key)), ana, clock.day, columns)
    card = puzzle_cards.read(hall, ana.key)
    assert (card.answers, card.scores) == ({clock.day: columns}, {})


@pytest.mark.parametrize("reader", ["link", "list"])
def test_a_move_in_flight_cannot_revive_a_match_whose_seed_was_shown(hall, clock, reader):
    ana = new_account(hall, "Ana").player
    match_id = actions.create(hall, ana, "knucklebones", "challenge", None).id
    clock.advance(days=7, seconds=-1)

    def read_after_the_deadline():
        clock.advance(seconds=1)
        if reader == "link":
            assert lookup.watch(hall, match_id, "")[0].seed
        else:
            assert lists.my_matches(hall, ana.key, None).matches[0].seed

    with pytest.raises(Refusal, match="run out of time"):
        actions.move(overtaken(hall, read_after_the_deadline), ana, match_id, [0])
