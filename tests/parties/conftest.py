import pytest

from tests.parties.room import Room
from tests.parties.support import guests


@pytest.fixture
def room(person):
    """Three guests in the lobby of a party of three rounds."""
    return Room(guests(person, 3), seed=1, rounds=3)
