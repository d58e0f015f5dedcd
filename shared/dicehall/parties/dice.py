"""Each seat's own dice in a party of Four Throws."""

from hashlib import sha256

from dicehall.core.dice_stream import Seed
from dicehall.parties.records import Party


def seed_for(party: Party, round_number: int, seat: int) -> Seed:
    return sha256(bytes.fromhex(party.seed) + f"/{round_number}/{seat}".encode()).digest()
