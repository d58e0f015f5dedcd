import sys
from importlib import import_module

import pytest

from tests.promises.python_surface import breaks, describe, public_names, sources, undeclared
from tests.promises.releases import VERSIONS, released

SAMPLE = """
from typing import NamedTuple
from pydantic import BaseModel

def roll(seed, count=1, *, sides=6): ...
def _helper(): ...

class Row(NamedTuple):
    score: int

class Player(BaseModel):
    key: str
    nickname: str = ""

class Stale(ValueError): ...

class Cup:
    def __init__(self, dice):
        self.dice = dice
    def shake(self, times): ...
"""


@pytest.mark.parametrize("version", VERSIONS)
def test_released_python_can_still_be_called(version):
    assert list(breaks(released(version, "python"))) == []


def test_new_python_declares_what_is_public():
    assert list(undeclared(sources(), [released(each, "python") for each in VERSIONS])) == []


@pytest.fixture
def breaks_after(tmp_path, monkeypatch):
    """Releases the sample, edits it, and gives what the edit broke."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def edit(old, new):
        assert old in SAMPLE
        (tmp_path / "sample.py").write_text(SAMPLE)
        module = import_module("sample")
        then = {name: describe(getattr(module, name)) for name in public_names(SAMPLE)}
        del sys.modules["sample"]
        (tmp_path / "sample.py").write_text(SAMPLE.replace(old, new))
        return list(breaks({"sample": then}))

    yield edit
    sys.modules.pop("sample", None)


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("def roll", "def throw", "roll is gone"),
        ("def roll", "async def roll", "roll is no longer a function"),
        ("def roll", "__all__ = ['Row']\ndef roll", "roll is missing from __all__"),
        ("count=1", "number=1", "roll no longer takes count as it did"),
        ("count=1", "luck=0, count=1", "roll no longer takes count as it did"),
        ("count=1, *", "*, count=1", "roll no longer takes count as it did"),
        ("count=1", "count", "roll now requires count"),
        ("sides=6", "sides=6, luck", "roll now requires luck"),
        ("score: int", "score: int\n    rank: int = 0", "Row no longer unpacks into 1 values"),
        ("nickname", "name", "Player.nickname is gone"),
        ("key: str", "key: str\n    age: int", "Player now requires age"),
        ("ValueError", "Exception", "Stale is no longer caught as ValueError"),
        ("self.dice", "self._dice", "Cup.dice is gone"),
        ("self, times", "self", "Cup.shake no longer takes times as it did"),
    ],
)
def test_a_break_is_noticed(breaks_after, old, new, report):
    assert f"sample.{report}" in breaks_after(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("count=1, *", "count=1, luck=0, *"),
        ("seed,", "seed=0,"),
        ("key: str", "key: str\n    age: int = 0"),
        ("def _helper(): ...", ""),
        ("class Stale(ValueError): ...", "class Late(ValueError): ...\nStale = Late"),
    ],
)
def test_an_addition_or_a_rename_that_keeps_the_old_name_is_no_break(breaks_after, old, new):
    assert breaks_after(old, new) == []


def test_a_module_that_is_gone_is_noticed():
    [report] = breaks({"dicehall.lost": {}})
    assert report.startswith("dicehall.lost is gone")


def test_only_what_a_module_declares_is_promised():
    assert public_names(SAMPLE) == ["roll", "Row", "Player", "Stale", "Cup"]
    assert public_names(SAMPLE + "__all__ = ['Cup']") == ["Cup"]


def test_a_module_must_declare_once_it_is_new_or_gains_a_name():
    release = {"same": {"roll": {}}, "grown": {"roll": {}}}
    roll = "def roll(): ...\n"
    modules = {
        "same": roll + "def _helper(): ...",
        "grown": roll + "def bank(): ...",
        "new": "LIMIT = 3",
        "declared": roll + "__all__ = []",
    }
    assert [each.split()[0] for each in undeclared(modules, [release])] == ["grown", "new"]
