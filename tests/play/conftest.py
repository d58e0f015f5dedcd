import pytest

from tests.backends.embedded import open_folder
from tests.support.match_writes import only_through_commit_matches


@pytest.fixture
def hall(tmp_path, clock):
    with open_folder(tmp_path, clock) as embedded:
        yield embedded.hall


@pytest.fixture(autouse=True)
def match_writes():
    with only_through_commit_matches():
        yield
