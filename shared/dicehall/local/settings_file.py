"""Settings kept in a file, so that a service and a command typed by hand read the same ones."""

import json
import os
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from dicehall.local.settings import PREFIX
from dicehall.local.trouble import Trouble

__all__: list[str] = []

LARGEST = 64 * 1024


def load_settings_file(path: Path) -> None:
    """Adds them to the environment, where one that is already set stays."""
    found = {}
    for line in parse_stream(StringIO(_text_of(path), newline=None)):
        if line.key is None and not line.error:
            continue
        name = (line.key or "").upper()
        if line.value is None or not name.startswith(PREFIX) or "\0" in name + line.value:
            text = line.original.string
            number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
            raise Trouble(f"{path}, line {number}: write each setting as {PREFIX}NAME='value'.")
        found[name] = line.value
    os.environ.update({name: value for name, value in found.items() if not os.environ.get(name)})


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise Trouble(f"{path} is too large for a file of settings.")
        return content.decode(json.detect_encoding(content))
    except OSError as error:
        raise Trouble(f"Cannot read the settings in {path}: {error.strerror}.") from None
    except UnicodeError:
        raise Trouble(f"{path} is not text in UTF-8. Save it again as that.") from None
