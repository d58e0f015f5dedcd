"""Dice streams: a 32-byte seed gives the same endless dice everywhere."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count

Face = int
Seed = bytes

# The largest multiple of six that a byte can hold. Bytes from here up would favour low faces.
UNBIASED_BELOW = 252


def stream(seed: Seed) -> Iterator[Face]:
    for block in count():
        for byte in sha256(seed + block.to_bytes(4, "big")).digest():
            if byte < UNBIASED_BELOW:
                yield byte % 6 + 1


def commitment(seed: Seed) -> str:
    return sha256(seed).hexdigest()
