import json
import subprocess
from copy import deepcopy
from pathlib import Path

import pytest

from dicehall.api import openapi
from tests.support.compatibility import breaking_changes

ROOT = Path(__file__).parents[2]
RELEASED = sorted((ROOT / "tests/fixtures/openapi").glob("*.json"))


def test_the_published_schema_and_the_clients_types_are_current():
    assert json.loads((ROOT / "docs/openapi.json").read_text()) == openapi(), "run `make schema`"
    check = ["npm", "--prefix", ROOT / "frontend", "run", "--silent", "schema", "--", "--check"]
    subprocess.run(check, check=True)


def test_nothing_that_a_release_offered_is_broken():
    assert RELEASED
    for release in RELEASED:
        assert list(breaking_changes(json.loads(release.read_text()), openapi())) == []


def edited(model, edit):
    schema = deepcopy(openapi())
    edit(schema["components"]["schemas"][model])
    return schema


def field(name, **rules):
    return lambda model: model["properties"][name].update(rules)


def gains(name, value):
    return lambda model: model["properties"][name]["enum"].append(value)


@pytest.mark.parametrize(
    ("model", "damage", "report"),
    [
        ("Entry", lambda m: m["properties"].pop("rank"), "entries.items.rank is gone"),
        ("Entry", field("score", type="string"), "changed its type"),
        ("Entry", field("score", anyOf=[{}, {"type": "null"}]), "score changed its type"),
        ("TurnView", lambda m: m["required"].remove("score"), "score became optional"),
        ("NewMatch", lambda m: m["required"].append("best_of"), "best_of became required"),
        ("NewMatch", lambda m: m["properties"]["kind"]["enum"].pop(), "kind lost a value"),
        ("DropsMove", field("drops", maxItems=9), "tighter maxItems"),
        ("Nickname", field("nickname", minLength=2), "tighter minLength"),
        ("Nickname", field("nickname", pattern="^[a-z]*$"), "tighter pattern"),
        ("AskForCode", field("language", default="fr"), "changed its default"),
        ("MatchView", gains("status", "paused"), "status gained a value"),
        ("MatchView", lambda m: m["properties"]["game"].pop("enum"), "game gained a value"),
        ("Health", field("status", const="tired"), "status gained a value"),
        ("TableView", field("points", maxItems=3), "points changed its length"),
        ("Problem", lambda m: m["properties"]["code"]["enum"].pop(), "code lost a value"),
    ],
)
def test_the_comparison_notices_a_break(model, damage, report):
    assert report in "\n".join(breaking_changes(openapi(), edited(model, damage)))


def test_the_comparison_notices_a_lost_route():
    damaged = deepcopy(openapi())
    del damaged["paths"]["/api/v1/me"]["patch"]
    assert list(breaking_changes(openapi(), damaged)) == ["PATCH /api/v1/me is gone"]


@pytest.mark.parametrize(
    ("model", "addition"),
    [
        ("Problem", gains("code", "brand_new")),
        ("NewMatch", gains("kind", "blitz")),
        ("Nickname", field("nickname", maxLength=999)),
        ("Entry", lambda m: m["properties"].update(flag={"enum": ["a"]})),
    ],
)
def test_an_addition_is_no_break(model, addition):
    assert list(breaking_changes(openapi(), edited(model, addition))) == []


def test_a_pattern_may_widen_but_not_narrow():
    narrow, wide = (
        edited("GiveCode", field("code", pattern=rf"^\d{{1,{most}}}$")) for most in (3, 4)
    )
    assert list(breaking_changes(narrow, wide)) == []
    assert "tighter pattern" in next(breaking_changes(wide, narrow))
