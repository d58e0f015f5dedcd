"""Writes Unicode's table of confusable characters, as ICU has it, for `accounts/lookalikes.py`.

    python infra/confusables.py PATH/TO/ICU/LICENSE > shared/dicehall/accounts/confusables.txt

It needs PyICU, which nothing else does: the table weighs far less than ICU.
"""

import sys
from importlib import import_module
from pathlib import Path


def main(licence_path: str) -> None:
    icu = import_module("icu")
    checker, decomposed = icu.SpoofChecker(), icu.Normalizer2.getNFDInstance()
    licence = Path(licence_path).read_text(encoding="utf-8").partition("\n---")[0].strip()
    heading = (
        f"The confusables of Unicode {icu.UNICODE_VERSION} (UTS #39), from ICU {icu.ICU_VERSION}.\n"
        "Each line is a code point, then those of its skeleton. infra/confusables.py wrote it."
    )
    for line in f"{heading}\n\n{licence}".splitlines():
        print(f"# {line}".rstrip())
    for point in (*range(0xD800), *range(0xE000, sys.maxunicode + 1)):
        character = chr(point)
        skeleton = checker.getSkeleton(0, character)
        if skeleton not in ("", character) and decomposed.isNormalized(character):
            print(*(f"{ord(each):X}" for each in character + skeleton))


if __name__ == "__main__":
    main(*sys.argv[1:])
