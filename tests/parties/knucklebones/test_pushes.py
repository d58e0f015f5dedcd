import pytest

from dicehall.services.policy import Policy
from tests.backends import on_aws_in_prove
from tests.parties.knucklebones.support import Tournament, resign
from tests.support.online import drop
from tests.support.people import ok

push = pytest.importorskip("tests.push.support")


@pytest.fixture
def policy(service):
    return Policy(push_origins=[service.origin])


@on_aws_in_prove
def test_a_partys_match_sends_no_push(backend, service, ana, cy):
    devices = [push.subscribe(each, service) for each in (ana, cy)]
    [table] = Tournament([ana, cy]).begin()
    for step in lambda: None, lambda: drop(table), lambda: resign(table):
        step()
        assert [push.told(backend, each) for each in devices] == [[], []]
    ok(cy.act(ana.open_match("knucklebones", "live"), "join"))
    assert len(push.told(backend, devices[0])) == 1
