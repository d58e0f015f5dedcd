"""The hash of every released fixture, in the format of `sha256sum`."""

from hashlib import sha256

PINS = "SHA256SUMS"
EDITABLE = "unreleased"


def _hashes(folder):
    files = (file.relative_to(folder) for file in sorted(folder.rglob("[!.]*")) if file.is_file())
    return {
        file.as_posix(): sha256((folder / file).read_bytes()).hexdigest()
        for file in files
        if file.parts[0] not in (PINS, EDITABLE)
    }


def _pinned(folder):
    lines = (folder / PINS).read_text().splitlines() if (folder / PINS).exists() else []
    return {name: digest for digest, name in (line.split(maxsplit=1) for line in lines)}


def pin_new_files(folder):
    """A hash that is there already stays as it is."""
    pinned = _hashes(folder) | _pinned(folder)
    (folder / PINS).write_text("".join(f"{pinned[name]}  {name}\n" for name in sorted(pinned)))


def tampering(folder):
    pinned, found = _pinned(folder), _hashes(folder)
    for name in sorted(pinned | found):
        if name not in pinned:
            yield f"{name} belongs to no release: keep it in {EDITABLE}/"
        elif name not in found:
            yield f"{name} is gone"
        elif found[name] != pinned[name]:
            yield f"{name} was edited"
