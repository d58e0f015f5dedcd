"""Checks a record of progress against the limits, and the shape that its game gives its section."""

import json
import re
from typing import Any

from pydantic import ValidationError

from dicehall.games.progress import Shape
from dicehall.games.registry import game_modules
from dicehall.progress.limits import MAX_DEPTH, MAX_RECORD_BYTES

_ID = re.compile(r"[!-~]{1,128}")


_SECTIONS: dict[str, type[Shape]] = {
    name: shape for module in game_modules("progress") for name, shape in module.SECTIONS.items()
}


def check(section: str, id: str, value: object) -> None:
    """Refuses, with a ValueError that names the cause, a record that may not be stored."""
    if section not in _SECTIONS:
        raise ValueError("there is no such section")
    if not _ID.fullmatch(id):
        raise ValueError("an id is 1 to 128 ASCII characters, with no space")
    if not _is_shallow(value, MAX_DEPTH):
        raise ValueError(f"a record is at most {MAX_DEPTH} levels deep")
    if size_of(section, id, value) > MAX_RECORD_BYTES:
        raise ValueError(f"a record is at most {MAX_RECORD_BYTES:,} bytes")
    if not isinstance(value, dict):
        raise ValueError("a record is an object")
    try:
        shape = _SECTIONS[section].model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        field, cause = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
        raise ValueError(f"{field}: {cause}" if field else cause) from None
    if not shape.fits(id):
        raise ValueError("its id does not match its mode and day")


def size_of(section: str, id: str, value: object) -> int:
    record = {"section": section, "id": id, "value": value}
    try:
        text = json.dumps(record, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
        return len(text.encode())
    except ValueError:
        raise ValueError("it holds broken Unicode, or a number that is not finite") from None


def _is_shallow(value: Any, levels: int) -> bool:  # noqa: ANN401
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_is_shallow(each, levels - 1) for each in inner)
