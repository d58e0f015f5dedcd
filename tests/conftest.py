import os
from functools import cache, partial

import pytest
from cryptography.hazmat.primitives import serialization
from hypothesis import HealthCheck, settings

from tests.support.browser import open_chromium
from tests.support.clock import NOON, Clock
from tests.support.people import Person

# Whatever the shell has set, no test may find real credentials, an endpoint or a mail server.
for name in [name for name in os.environ if name.startswith(("AWS_", "DICEHALL_"))]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
)

# Checking an RSA key takes 75 ms, and a thousand tests open the same one.
serialization.load_pem_private_key = cache(serialization.load_pem_private_key)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("first") is None)


@pytest.fixture
def clock():
    return Clock(NOON)


@pytest.fixture
def ticking_clock():
    """For a test with a browser or another process, which then keeps the same time."""
    return Clock(NOON, ticking=True)


@pytest.fixture(scope="module")
def browser():
    with open_chromium() as chromium:
        yield chromium


@pytest.fixture
def person(backend, clock):
    """Makes a visitor to the folder's `backend`, with a browser of their own: `person(ip=…)`."""
    return partial(Person, backend, clock)


@pytest.fixture
def ana(person):
    return person().sign_in("ana@example.com", "Ana")
