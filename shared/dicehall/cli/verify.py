"""`dicehall verify` checks a closed day's proof, and prints its dice."""

import argparse
from hashlib import sha256
from itertools import islice

from dicehall.cli.proofs import check_proof, fetch_proof, read_key
from dicehall.core.days import parse_day
from dicehall.core.dice_stream import daily_seed, stream
from dicehall.core.errors import OperatorError

DICE_SHOWN = 16


def run(arguments: argparse.Namespace) -> None:
    try:
        day = parse_day(arguments.day.strip().replace("/", "-").replace(".", "-"))
    except ValueError as error:
        raise OperatorError(f"Cannot read the day {arguments.day!r}: {error}.") from None
    pinned = read_key(arguments.key) if arguments.key else None
    proof = fetch_proof(arguments.url, day)
    check_proof(proof, day, pinned)
    dice = islice(stream(daily_seed(proof.signature)), DICE_SHOWN)
    print(f"The signature for {day} is valid, by {'the pinned' if pinned else 'this'} key.")
    print(f"Key (SHA-256): {sha256(proof.public_key).hexdigest()}")
    print("Dice:", *dice)
