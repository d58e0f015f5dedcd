"""A party's dice and scores, worked out from the guide with none of the server's code."""

from hashlib import sha256
from itertools import count

BONUSES = {(1, 1, 2): 5, (2, 2): 10, (1, 3): 15, (4,): 25}


def throws_of(seed, round_number, seat, holds=()):
    own = sha256(bytes.fromhex(seed) + b"/%d/%d" % (round_number, seat)).digest()
    blocks = (sha256(own + block.to_bytes(4, "big")).digest() for block in count())
    faces = (byte % 6 + 1 for block in blocks for byte in block if byte < 252)
    throws = []
    for hold in [(), *holds]:
        throws.append([throws[-1][at] if at in hold else next(faces) for at in range(4)])
    return throws


def score_of(dice):
    is_straight = sorted(dice) == [*range(min(dice), min(dice) + 4)]
    repeats = tuple(sorted(map(dice.count, set(dice))))
    return sum(dice) + BONUSES.get(repeats, 20 * is_straight)


def turn_of(seed, round_number, seat, holds=(), *, finished=True, timed_out=False):
    throws = throws_of(seed, round_number, seat, holds)
    return {
        "throws": throws,
        "holds": list(holds),
        "score": score_of(throws[-1]),
        "finished": finished,
        "timed_out": timed_out,
    }
