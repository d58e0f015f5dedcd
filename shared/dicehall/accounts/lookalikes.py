"""When two names look alike, by the confusable skeletons of Unicode's UTS #39."""

import re
import unicodedata
from functools import cache
from pathlib import Path

IGNORABLE = r"\p{Default_Ignorable_Code_Point}"
BLANKS = "\u2800\ufffc\U0001d159"
"""These draw nothing, though Unicode counts them neither as spaces nor as ignorable."""


MOST_ON_A_SKELETON = 20
"""Bounds what one rename reads. One more is refused, as if it looked like theirs."""


def folded(name: str) -> str:
    """The name without its case, width, spacing and invisible marks."""
    plain = _without_ignorables(unicodedata.normalize("NFKC", name))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def visible(name: str) -> str:
    return " ".join(re.sub(f"[{BLANKS}]", " ", _without_ignorables(name)).split())


def skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_table()))


def looks_of(name: str) -> tuple[str, str, str]:
    """Its skeletons as typed, in small letters and in capitals.

    Names ignore case and skeletons do not: Cyrillic has a twin for B, and none for b.
    """
    name = visible(name)
    as_typed = skeleton(name).casefold().replace("m", "rn")
    return as_typed, skeleton(folded(name)), skeleton(folded(name).upper())


def look_alike(one: str, other: str) -> bool:
    """Whether two names share a skeleton. Two ASCII names never do, not even Arnie and Amie."""
    if one.isascii() and other.isascii():
        return False
    return any(ours == theirs for ours, theirs in zip(looks_of(one), looks_of(other), strict=True))


def coarse_skeletons(name: str) -> set[str]:
    """The keys under which lookalikes of a name are found. An ASCII name has only one."""
    return {each.casefold().replace("m", "rn").replace("i", "l") for each in looks_of(name)}


def _without_ignorables(text: str) -> str:
    if text.isascii():
        return text
    import regex  # Slow to import, and few requests need it.

    return regex.sub(IGNORABLE, "", text)


@cache
def _table() -> dict[int, str]:
    lines = Path(__file__).with_name("confusables.txt").read_text(encoding="utf-8").splitlines()
    rows = ([int(each, 16) for each in line.split()] for line in lines if line[0] != "#")
    return {point: "".join(map(chr, twin)) for point, *twin in rows}
