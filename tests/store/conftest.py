import pytest

from tests.backends import NAMES, backend_named


@pytest.fixture(params=NAMES)
def store(request, tmp_path):
    with backend_named(request.param).open_store(tmp_path) as opened:
        yield opened
