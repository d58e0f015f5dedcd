import pkgutil
from importlib import import_module
from typing import get_args

import pytest

from dicehall import storage
from dicehall.play import chores
from dicehall.play.matches import lifecycle
from dicehall.rules.four_throws import Choices
from dicehall.storage.accounts import Chore, Player, Session
from dicehall.storage.daily import Attempt
from dicehall.storage.matches import KnucklebonesMoves
from dicehall.storage.record import Value

MATCH = lifecycle.opened("live", KnucklebonesMoves(best_of=1), "p", 0)
NEWER_PLAYER = Player.decode('{"key": "p", "colour": "teal"}', "r")

MISTAKES = {
    "nicknme": lambda: Player(key="p").changed(nicknme="Ana"),
    "adress": lambda: Player(key="p", adress="a@example.com"),
    "colour": lambda: NEWER_PLAYER.changed(colour="red"),
    "place": lambda: Session(token_hash="", started_at=0, renewed_at=0, place=""),
    "kind": lambda: MATCH.changed(kind="x"),
    "deadline": lambda: MATCH.changed(deadline=None),
    "best_of": lambda: MATCH.moves.changed(best_of=2),
    "choices": lambda: Attempt(key="a").changed(choices=Choices(holds=(("x",),))),
    "hand-ovr": lambda: chores.plan("hand-ovr", "p"),
    "heir": lambda: chores.plan("hand-over", "p", heir="q"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_wrong_name_or_value_fails_at_once(name):
    with pytest.raises(ValueError, match=name):
        MISTAKES[name]()


def test_our_own_nulls_are_not_stored():
    stored = (
        '{"format":1,"key":"p","sessions":[],"spent_days":[],"queue_matches":[],'
        '"clubs":[],"colour":"teal"}'
    )
    assert NEWER_PLAYER.changed(nickname=None).encode() == stored


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_a_field_that_may_be_null_defaults_to_it_since_nulls_are_not_stored():
    for module in pkgutil.iter_modules(storage.__path__, "dicehall.storage."):
        import_module(module.name)
    defaults = {
        f"{kind.__name__}.{name}": field.default
        for kind in descendants(Value)
        for name, field in kind.model_fields.items()
        if type(None) in get_args(field.annotation)
    }
    assert "Player.nickname" in defaults
    assert [name for name, default in defaults.items() if default is not None] == []


@pytest.mark.parametrize(
    ("more", "kind"), [("", "clear-boards"), (', "heir_id": "h"', "hand-over")]
)
def test_a_chore_of_the_first_release_is_given_its_kind(more, kind):
    assert Chore.decode(f'{{"key": "due/1", "player_id": "p"{more}}}', "r").kind == kind
