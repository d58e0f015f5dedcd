from functools import partial

import pytest

from tests.clubs.support import Member
from tests.support.people import ok


@pytest.fixture
def member(backend, clock):
    return partial(Member, backend, clock)


@pytest.fixture
def ana(member):
    return member("Ana")


@pytest.fixture
def bo(member):
    return member("Bo")


@pytest.fixture
def cy(member):
    return member("Cy")


@pytest.fixture
def club(ana, bo):
    """Ana's, with Bo in it."""
    return ok(bo.join(ana.found()))
