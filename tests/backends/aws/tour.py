"""A short walk that has each function make every kind of AWS call that it can.

A feature adds its part in the `tour.py` of its tests, given an account that has played today.
"""

from datetime import timedelta

from tests.backends.aws.faults import timeout_before
from tests.support.features import from_each_feature
from tests.support.online import drop_against_computer, meet_computer
from tests.support.people import Person, ok
from tests.support.progress import practice, send_all
from tests.support.puzzles import answers


def tour(backend, clock):
    ana, bo = Person(backend, clock).as_guest("Ana"), Person(backend, clock).as_guest("Bo")
    match_id = ana.open_match("knucklebones")
    bo.listen(match_id).close()
    bo.listen().send("x" * 2000)
    ok(bo.act(match_id, "join"))
    Person(backend, clock).listen(match_id).send("ping")
    ok(ana.move(match_id, drops=[0]))
    Person(backend, clock).sign_in("ana@example.com", "Ana").listen()
    ana.sign_in("ana@example.com")
    ok(ana.get("/me/matches"))
    ok(bo.act(match_id, "resign"))
    ana.finish()
    clock.advance(hours=12)  # At midnight, a finish moves its rows in its transaction.
    ana.finish([[0]])
    clock.advance(hours=12)
    ok(ana.request("PUT", f"/puzzles/{clock.day}/answers", {"columns": answers(clock.day, 5)}))
    send_all(ana, practice(30))
    ok(ana.get(f"/boards/week/{clock.day}"))
    ok(ana.get(f"/boards/daily/{clock.day - timedelta(days=1)}/me"))

    cy = Person(backend, clock).sign_in("cy@example.com", "Cy")
    ok(cy.request("PATCH", "/me", {"avatar": "bee"}))
    cy.finish()
    drop_against_computer(cy, meet_computer(cy), times=100)
    for feature in from_each_feature("tour"):
        feature.tour(backend, clock, cy)
    ok(cy.request("DELETE", "/me"), 204)

    # Work that is cut short falls to the upkeep.
    Person(backend, clock).sign_in("bo@example.com").listen()
    code = bo.ask_for_code("bo@example.com")
    with backend.cloud.intercepted(_until_a_transaction_lands()):
        ok(bo.post("/auth/session", code))
    with backend.cloud.intercepted(_until_a_transaction_lands()):
        ok(ana.request("DELETE", "/me"), 204)
    backend.upkeep()


def _until_a_transaction_lands():
    landed = []

    def intercept(call, carry_out):
        if landed:
            return timeout_before(call, carry_out)
        if call.operation == "TransactWriteItems":
            landed.append(call)
        return carry_out(call)

    return intercept
