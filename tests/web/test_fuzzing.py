"""Schemathesis invents requests from the schema. None may crash the server."""

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from dicehall.api import openapi
from dicehall.daily import attempts
from dicehall.matches import actions
from tests.support.live import live_server
from tests.support.players import new_account

pytestmark = pytest.mark.usefixtures("match_writes")

SCHEMA = schemathesis.openapi.from_dict(openapi())
OPERATIONS = [result.ok() for result in SCHEMA.get_all_operations()]


@pytest.mark.slow
@pytest.mark.parametrize("examples", [12, pytest.param(300, marks=pytest.mark.prove)])
def test_no_request_gets_a_5xx_or_an_answer_outside_the_schema(tmp_path, clock, examples):
    with live_server(tmp_path, clock) as server:
        for number, operation in enumerate(OPERATIONS):
            fuzz(server, operation, new_account(server.hall, f"Player {number}"), examples)


def party_in_play(server, host):
    def post(visitor, path, **body):
        url, cookies = f"{server.url}/api/v1/parties{path}", {"dicehall": visitor.cookie.token}
        answer = httpx.post(url, json=body, cookies=cookies, trust_env=False)
        return answer.raise_for_status().json()

    party_id = post(host, "", game="four-throws")["id"]
    for each in host, new_account(server.hall, f"{host.player.nickname} too"):
        post(each, f"/{party_id}/join")
    return post(host, f"/{party_id}/rounds", round=1)["id"]


def fuzz(server, operation, visitor, examples):
    attempts.start(server.hall, visitor.player, server.clock.day)
    match = actions.create(server.hall, visitor.player, "knucklebones", "challenge", None)
    real = {"day": str(server.clock.day), "id": match.id}
    if "/parties/" in operation.path:
        real = {"id": party_in_play(server, visitor), "round": 1}
    cases = st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))

    @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
    @given(cases, st.booleans())
    def attempt(case, on_real_things):
        if on_real_things and case.path_parameters:
            case.path_parameters = {k: real.get(k, v) for k, v in case.path_parameters.items()}
        response = case.call(server.url, cookies={"dicehall": visitor.cookie.token})
        case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])

    attempt()
