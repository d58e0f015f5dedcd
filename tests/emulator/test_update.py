"""Version 0.2's stack on the emulator, played, updated to this code, and played again.

It is one test, since each step needs the one before and two workers would each deploy a stack.
"""

import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import UTC, datetime
from operator import itemgetter

import httpx
import pytest
from playwright.sync_api import expect

from dicehall.core.days import DAY
from infra.emulator.emulator import STACK, running
from tests.browser.friends import button
from tests.browser.ranked_path import sign_in, walk_ranked_path
from tests.emulator import in_chromium, old_site
from tests.promises.releases import ROOT, address_of, built
from tests.support.browser import Visitors, visit
from tests.support.clock import Clock
from tests.support.compatibility import losses
from tests.support.outside import Outside
from tests.support.people import Person, ok

PASSING = "allowance", "chore", "code", "connection", "pin-check", "reminder"
"""Collections whose records lapse, or become jobs."""
WITHOUT_WAITING = """
import time
sleep = time.sleep
time.sleep = lambda seconds: sleep(min(seconds, 1))
from dicehall.cli import main
main()
"""
"""A restore waits three minutes for what is in flight on AWS, and here nobody is playing."""


@pytest.fixture
def clock():
    """The emulator keeps the real time."""
    return Clock(datetime.now(UTC).isoformat(), ticking=True)


@pytest.mark.prove
@pytest.mark.first
def test_a_released_stack_is_updated_played_on_and_restored(browser, clock, service):
    with running() as emulator:
        site = Outside(emulator.deploy(built("0.2")), emulator.mail)
        keep_clear_of_midnight(clock)
        played = old_site.play(site, clock)
        update(emulator, played, "--push-origins", service.origin)
        updated_at = clock()
        play_on(emulator, browser, clock, service, played)
        await_the_schedule(emulator, updated_at)
        go_back(emulator, site, clock, played)
        assert errors_logged(emulator) == []


def keep_clear_of_midnight(clock):
    """What follows must all happen on one day."""
    if (left := DAY - clock() % DAY) < 15 * 60:
        time.sleep(left + 1)


def update(emulator, played, *arguments):
    seen, made, stored = old_site.seen_by_ana(played), resources(emulator), lasting_keys(emulator)
    statuses = set()
    with ThreadPoolExecutor() as pool:
        deploy = pool.submit(emulator.deploy, ROOT, *arguments)
        while not wait([deploy], 3).done:
            with suppress(httpx.TransportError):
                statuses.add(played.ana.get("/me").status_code)
        deploy.result()
    assert 503 in statuses, "The site was never closed for its migration."
    assert not statuses & {401, 500}
    assert made.items() - resources(emulator).items() == set()
    assert stored - lasting_keys(emulator) == set()
    assert list(losses(seen, old_site.seen_by_ana(played))) == []
    [rival] = ok(played.ana.get("/me/rivals"))["rivals"]  # Only the migration lists an old one.
    assert rival["nickname"] == "Cy"


def play_on(emulator, browser, clock, service, played):
    with Visitors(browser, emulator.address, clock) as visitors:
        ana, zoe = visitors.new_page(), visitors.new_page()
        sign_in(visit(ana, "/me"), emulator.mail, address_of("Ana"))
        expect(button(ana, "Change nickname")).to_be_visible()
        walk_ranked_path(zoe, emulator.address, emulator.mail, address_of("Zoe"), "Zoe")
        expect(zoe.locator(".leaderboard")).to_contain_text("Ana")
        in_chromium.play_a_rated_match(ana, zoe)
        in_chromium.hold_a_party(zoe, visitors.new_page(), visitors.new_page("desktop"))
        in_chromium.get_a_push(ana, service, played.challenge)


def await_the_schedule(emulator, since):
    for _ in range(180):
        if any(its == "uptime" and body["noted_at"] > since for its, body in records(emulator)):
            return
        time.sleep(1)
    raise AssertionError("The schedule has not run since the update.")


def go_back(emulator, site, clock, played):
    """To the backup that the update made, which is of format 1."""
    table = emulator.outputs()["Table"]
    [backup] = emulator.client("dynamodb").list_backups(TableName=table)["BackupSummaries"]
    ok(played.cy.request("DELETE", "/me"), 204)
    for command in ["moderate", "bar", "Eve"], ["restore", backup["BackupName"]]:
        python = sys.executable, "-c", WITHOUT_WAITING
        subprocess.run([*python, *command, "--table", table], env=emulator.environment, check=True)

    challenge = played.bo.match(played.challenge.id)  # It ends, since he has seen a later die.
    assert (challenge["status"], len(challenge["table"]["drops"])) == ("expired", 3)
    board = ok(played.bo.get(f"/boards/daily/{played.day}"))
    assert [each["nickname"] for each in board["entries"]] == ["Ana"]
    ana, cy, zoe = (Person(site, clock).sign_in(address_of(it)) for it in ("Ana", "Cy", "Zoe"))
    assert [ok(each.get("/me"))["nickname"] for each in (ana, cy, zoe)] == ["Ana", None, None]
    assert ok(ana.get("/me/rating"))["matches"] == 1


def resources(emulator):
    listing = emulator.client("cloudformation").get_paginator("list_stack_resources")
    found = listing.paginate(StackName=STACK).search("StackResourceSummaries")
    return {each["LogicalResourceId"]: each["PhysicalResourceId"] for each in found}


def records(emulator):
    """Each one's collection and JSON."""
    scan = emulator.client("dynamodb").get_paginator("scan")
    items = scan.paginate(TableName=emulator.outputs()["Table"]).search("Items[?body]")
    return [(it["pk"]["S"].partition("#")[0], json.loads(it["body"]["S"])) for it in items]


def lasting_keys(emulator):
    return {(its, body["key"]) for its, body in records(emulator) if its not in PASSING}


def errors_logged(emulator):
    """The last line of each traceback, and each error. The schedule fails during a migration."""
    logs = emulator.client("logs")
    groups = [each["logGroupName"] for each in logs.describe_log_groups()["logGroups"]]
    listing = logs.get_paginator("filter_log_events")
    events = (it for name in groups for it in listing.paginate(logGroupName=name).search("events"))
    text = "\n".join(each["message"] for each in sorted(events, key=itemgetter("logStreamName")))
    assert "REPORT RequestId" in text
    found = re.findall(r"(?m)^Traceback.*\n(?: .*\n)+(.*)", text) + re.findall(".*ERROR.*", text)
    return [each for each in found if "WrongFormat" not in each]
