"""Meters and prices what rivals do: a challenge with pushes, a look at Friends, a turn email."""

from collections.abc import Mapping
from functools import partial
from statistics import mean
from typing import Any, NamedTuple

from bench.costs import prices
from bench.costs.meter import Usage, measure
from bench.costs.room import OTHER_PACE, QUEUE_DROPS, Lines
from bench.costs.steps import Steps, fixed_dice
from bench.costs.visits import Site, open_site
from dicehall.push.last_day import WARN
from dicehall.services.jobs import JobKind, run_due
from dicehall.turn_mail.sending import TURN_MAIL
from tests.push.support import make_rivals, put, subscribe
from tests.support.online import Table, next_move
from tests.support.people import Person, ok
from tests.support.push_service import open_push_service
from tests.turn_mail.support import ask_for_mail, challenge, turn_mails

DROPS, HOURS_A_DROP, VISIT_SECONDS = QUEUE_DROPS, 12, 30
PUSHES = DROPS + 1
RIVALS = 10
DISPATCHING, SENDING = "dispatching a push", "sending a push"
LAST_DAY = "looking for a last day"


class Challenges(NamedTuple):
    steps: dict[str, list[Usage]]
    friends: dict[str, list[Usage]]
    renewal: list[Usage]
    """Of a push subscription, which a browser sends again each day."""
    turn_mail: Usage


def meter_challenges() -> Challenges:
    """It opens a site of its own, whose clock it moves on, so no other may be open."""
    with open_site(100) as site, open_push_service(site.clock) as service:
        site.backend.redeploy(PushOrigins=service.origin)
        host, *rivals = (site.regular(with_rows=False) for _ in range(1 + RIVALS))
        for friend in rivals:
            make_rivals(host, friend)
        device, _ = (subscribe(each, service) for each in (host, friend))
        site.backend.run_prompt_jobs()
        steps = _challenge_steps(site, host, friend)
        assert len(service.pushes) == 2 + len(steps["a drop"])
        ok(host.get("/me"))  # Renews the sign-in, which the ranked visit has paid for.
        renewing = partial(host.get, "/push/key"), partial(put, host, device.subscription)
        renewal = [measure(site.backend, each) for each in renewing]
        return Challenges(steps, _friends_steps(site, host, friend), renewal, _turn_mail(site))


def _challenge_steps(site: Site, host: Person, friend: Person) -> dict[str, list[Usage]]:
    """One game, from the offer to its result."""
    backend, steps = site.backend, Steps(site.backend)
    steps.take("the rivals' list", host.get, "/me/rivals")
    offer = {"game": "knucklebones", "kind": "challenge", "opponent": ok(friend.get("/me"))["id"]}
    with fixed_dice():
        match = steps.take("an offer", host.post, "/matches", offer).json()["id"]
    _push(steps, backend)
    steps.take("accepting", friend.act, match, "join")
    table = Table(match, host, friend)
    while table.view()["status"] == "playing":
        site.clock.advance(hours=HOURS_A_DROP)
        _take_a_turn(steps, table)
        _push(steps, backend)
        if (looked := _jobs(backend, WARN)).writes:
            steps.taken[LAST_DAY].append(looked)
    steps.taken["the last drop"].append(steps.taken["a drop"].pop())
    for each in table.seats:
        steps.take("noting that the result was seen", each.act, match, "seen")
    return steps.taken


def _friends_steps(site: Site, player: Person, rival: Person) -> dict[str, list[Usage]]:
    """Friends, and then a rival's page. Each reads its list again once its socket works."""
    steps = Steps(site.backend)
    challenge(player, rival)
    pages = (
        ["/me/rivals", "/me/parties", *2 * ["/me/matches", "/me/matches?open=true"]],
        [f"/me/rivals/{ok(rival.get('/me'))['id']}", *2 * ["/me/matches?open=true"]],
    )
    for paths in pages:
        socket = steps.take("opening a socket", player.listen)
        steps.take("a ping", socket.send, "ping")
        for path in "/daily/overview", *paths:
            steps.take("a reading", player.get, path)
        steps.take("closing a socket", socket.close)
    return steps.taken


def _take_a_turn(steps: Steps, table: Any) -> None:  # noqa: ANN401
    """A visit from a notification, by a page that listens for as long as it is open."""
    mover = table.seats[table.view()["table"]["to_move"]]
    ok(mover.get("/me"))  # The day's first request renews the sign-in, with or without a match.
    path = f"/matches/{table.id}"
    unchanged = {"If-None-Match": steps.take("reading the match", mover.get, path).headers["etag"]}
    socket = steps.take("opening a socket", mover.listen, table.id)
    steps.take("a ping", socket.send, "ping")
    steps.take("a poll", mover.get, path, headers=unchanged)
    steps.take("reading the open matches", mover.get, "/me/matches?open=true")
    steps.take("a drop", next_move(table))
    steps.take("closing a socket", socket.close)


def _push(steps: Steps, backend: Any) -> None:  # noqa: ANN401
    [event] = backend.read_stream()
    steps.take(DISPATCHING, backend.invoke, "dispatch", event)
    steps.take(SENDING, backend.run_invocations)


def _jobs(backend: Any, kind: JobKind) -> Usage:  # noqa: ANN401
    return measure(backend, partial(run_due, backend.hall, kind))


def challenge_price(steps: Mapping[str, list[Usage]]) -> Lines:
    """For each step, how often it comes, and the dollars for all of those times."""
    visits = DROPS + 2  # One to accept, and one to see the result.
    times = {
        "a drop": DROPS - 1,
        **dict.fromkeys([DISPATCHING, SENDING], PUSHES),
        **dict.fromkeys(["opening a socket", "a ping", "closing a socket"], visits),
        "reading the match": 2 * visits,  # Again as the socket opens.
        "reading the open matches": visits + DROPS,  # For the badge, and for "Next game".
        "a poll": visits * VISIT_SECONDS / OTHER_PACE,
    }
    return _lines(steps, times, visits)


def friends_price(steps: Mapping[str, list[Usage]]) -> Lines:
    return _lines(steps, {}, visits=len(steps["opening a socket"]))


def _lines(steps: Mapping[str, list[Usage]], times: Mapping[str, float], visits: int) -> Lines:
    lines: Lines = {}
    for name, usages in steps.items():
        count = times.get(name, len(usages))
        lines[name] = count, count * mean(_price(name, each) for each in usages)
    minutes = visits * VISIT_SECONDS / 60
    return lines | {"a socket's minute": (minutes, minutes * prices.SOCKET_MINUTE)}


def _price(name: str, usage: Usage) -> float:
    inside = {SENDING: prices.of_push, DISPATCHING: prices.of_upkeep, LAST_DAY: prices.of_upkeep}
    return sum(inside.get(name, prices.of_request)(usage).values())


def _turn_mail(site: Site) -> Usage:
    """What the upkeep takes to email one turn."""
    player = ask_for_mail(site.regular(with_rows=False))
    _jobs(site.backend, TURN_MAIL)
    challenge(player, site.regular(with_rows=False))
    site.clock.advance(hours=2)
    usage = _jobs(site.backend, TURN_MAIL)
    assert len(turn_mails(site.backend)) == 1
    return usage


def turn_mail_price(usage: Usage) -> float:
    return prices.MAIL + sum(prices.of_upkeep(usage).values())
