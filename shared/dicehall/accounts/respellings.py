"""Guessing which names a given one might imitate.

Version 0.1 stored no outlines, and its claims cannot be listed. So its names are found by asking
for the claims of the likeliest spellings, each within one alphabet.
"""

import re
import string
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, islice, product

from dicehall.accounts.lookalikes import folded, skeleton, visible

LATIN = string.ascii_lowercase
CYRILLIC = "".join(map(chr, range(0x430, 0x460)))
GREEK = "".join(map(chr, range(0x3B1, 0x3CA)))
TRIES = 16
"""For each alphabet, in each of two ways. All of them fit one batch on DynamoDB."""


def respellings(name: str) -> set[str]:
    """In folded form. Some may not look like the name after all."""
    pieces = re.findall("rn|.", unicodedata.normalize("NFD", visible(name)))
    found: set[str] = set()
    for alphabet in (CYRILLIC, GREEK) if name.isascii() else (LATIN, CYRILLIC, GREEK):
        choices = {piece: _spellings(piece, alphabet) for piece in pieces}
        if not all(choices.values()):
            continue
        for picks in islice(_likeliest_first(list(choices.values())), TRIES):
            found.add("".join(map(dict(zip(choices, picks, strict=True)).__getitem__, pieces)))
        one_by_one = _likeliest_first([choices[piece] for piece in pieces])
        found.update(map("".join, islice(one_by_one, TRIES)))
    return set(map(folded, found))


def _spellings(piece: str, alphabet: str) -> list[str]:
    """The likeliest first. There is none for a Latin letter that the alphabet has no twin for."""
    small = folded(piece) or piece
    looks = [skeleton(each) for each in (small, piece, small.upper())]
    twins = [twin for look in looks for twin in _by_look(alphabet).get(look, ())]
    if alphabet == LATIN:
        twins += [look.lower() for look in looks if look[:1].isascii()]
    if small in twins:
        twins.insert(0, small)
    if not small.isascii() or not small.isalpha():
        twins.append(small)
    return list(dict.fromkeys(twins))


@cache
def _by_look(alphabet: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for character in alphabet + alphabet.upper() + string.digits + string.punctuation:
        found.setdefault(skeleton(character), []).append(character.lower())
    return found


def _likeliest_first(choices: Sequence[list[str]]) -> Iterator[list[str]]:
    """Every way to pick one of each, by how many picks are not the first."""
    doubtful = [at for at, each in enumerate(choices) if len(each) > 1]
    for count in range(len(doubtful) + 1):
        for places in combinations(doubtful, count):
            for others in product(*(choices[at][1:] for at in places)):
                changed = dict(zip(places, others, strict=True))
                yield [changed.get(at, each[0]) for at, each in enumerate(choices)]
