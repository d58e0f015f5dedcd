"""Reads a file of settings, which a service and a command typed by hand can then share."""

import re
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from dicehall.core.errors import OperatorError
from dicehall.services.setting_values import PREFIX

LARGEST = 64 * 1024
_NAME = rf"(?i:{PREFIX}\w+)|[A-Z][A-Z_]*(?=\s*=)"
"""What a complaint may repeat of its line. Anything else could be part of a password."""


def read_settings_file(path: Path) -> dict[str, str]:
    """The file's values by name, in capitals. A slip is refused with its line's number."""
    values: dict[str, str] = {}
    numbers: dict[str, int] = {}
    for line in parse_stream(StringIO(_text_of(path))):
        if line.key is None and not line.error:
            continue
        text, name = line.original.string, (line.key or "").upper()
        number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
        if fault := _fault_in(line):
            raise OperatorError(f"{path}, line {number}: {fault}.")
        if name in values:
            again = f"{name} is already set on line {numbers[name]}"
            raise OperatorError(f"{path}, line {number}: {again}. Keep one, with the whole value.")
        values[name], numbers[name] = line.value or "", number
    return values


def _fault_in(line: Binding) -> str | None:
    named = re.match(rf"\s*(?:export\s+)?({_NAME})(\s*=)?", line.original.string)
    if named is None:
        return f"write each setting on one line, as {PREFIX}NAME='value'"
    name, has_equals = named[1].upper(), named[2]
    if not name.startswith(PREFIX):
        return f"{name} is not a setting, since they all begin with {PREFIX}"
    if not has_equals:
        return f"{name} needs an = before its value"
    if line.value is None:
        return f"{name} must end at its closing quote. Put one pair round the whole value"
    if "\0" in line.value:
        return f"{name} has a null character"
    if re.search(rf"\s{PREFIX}\w+\s*=", line.value):
        return f"{name} runs on into the next setting. Close its quotes, and end its line"
    return None


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST:
            raise OperatorError(f"{path} is too large for a file of settings.")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise OperatorError(f"Cannot read the settings in {path}: {error.strerror}.") from None
    except UnicodeError:
        raise OperatorError(f"{path} is not text in UTF-8. Save it again as that.") from None
