"""What makes a nickname, and when two are the same one."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from dicehall.accounts.lookalikes import BLANKS, IGNORABLE, folded, look_alike, looks_of
from dicehall.core.errors import Refusal
from dicehall.core.ids import digest

SHORTEST, LONGEST = 2, 20
MAX_BYTES = 200

# What the pages show in place of a nickname. "Player 2" makes no claim, so it stays free.
STAND_INS = ("No nickname", "Sans pseudo", "Sin apodo", "You", "Vous", "Tú")

# Controls and format characters, except the joiners and tags that scripts and emoji need.
UNSAFE = r"(?![\u180e\u200c\u200d\U000e0020-\U000e007f])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]"
VISIBLE = rf"[^\s\p{{M}}{BLANKS}{IGNORABLE}]"


class NameKind(NamedTuple):
    noun: str
    longest: int


def parse_nickname(typed: str, forbidden: Iterable[str] = ()) -> str:
    return parse_name(NameKind("nickname", LONGEST), typed, forbidden)


def parse_name(kind: NameKind, typed: str, forbidden: Iterable[str]) -> str:
    """Gives the name as it is stored, or refuses it. In `forbidden`, `*` stands for any text."""
    import regex  # Slow to import, and few requests need it.

    noun, most_bytes = kind.noun, MAX_BYTES * kind.longest // LONGEST
    name = unicodedata.normalize("NFC", typed.strip())
    if regex.search(UNSAFE, name):
        raise Refusal("invalid", f"A {noun} cannot have control or direction-changing characters.")
    characters = regex.findall(r"\X", name)
    if len(characters) > kind.longest:
        raise Refusal("invalid", f"A {noun} has at most {kind.longest} characters.")
    if len(name.encode()) > most_bytes:
        raise Refusal("invalid", f"A {noun} takes at most {most_bytes} bytes. Shorten it.")
    if sum(bool(regex.search(VISIBLE, character)) for character in characters) < SHORTEST:
        raise Refusal("invalid", f"A {noun} needs at least {SHORTEST} visible characters.")
    if any(_fits(name, pattern) for pattern in forbidden):
        raise Refusal("nickname_forbidden", f"That {noun} is not allowed here. Choose another.")
    return name


def refuse_stand_in(nickname: str) -> None:
    if any(folded(nickname) == folded(each) or look_alike(nickname, each) for each in STAND_INS):
        raise Refusal("nickname_forbidden", "The site shows that in place of a nickname.")


def claim_key(nickname: str) -> str:
    return digest(folded(nickname))


def name_contains(name: str, text: str) -> bool:
    return _squeezed(folded(text)) in _squeezed(folded(name))


def _fits(name: str, pattern: str) -> bool:
    pieces = folded(pattern).split("*")
    if _spells(folded(name), pieces):
        return True
    if name.isascii() and pattern.isascii():
        return False
    pieces_by_look = zip(*map(looks_of, pattern.split("*")), strict=True)
    return any(map(_spells, looks_of(name), pieces_by_look))


def _spells(name: str, pieces: Iterable[str]) -> bool:
    """Whether the name is these pieces with any text between them, whatever its separators."""
    pattern = ".*".join(re.escape(_squeezed(piece)) for piece in pieces)
    return re.fullmatch(pattern, _squeezed(name)) is not None


def _squeezed(name: str) -> str:
    return re.sub("[ ._-]", "", name)
