"""Short cuts for the tests of progress that follows the account."""

import json

from playwright.sync_api import expect

from dicehall.play import progress
from tests.browser.ranked_path import button
from tests.browser.ranked_tools import open_as
from tests.support.browser import visit
from tests.support.players import new_account
from tests.support.progress import practice

AGREE = "Keep it"
UP_TO_DATE = "Your progress is up to date."


def put_saves(page, saves):
    texts = {key: json.dumps(save) for key, save in saves.items()}
    page.goto("/robots.txt")
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)


def having_declined(page, account):
    """For a test of what the other features ask of the server."""
    data = {"agreed": {account.player.key: False}}
    put_saves(page, {"dicehall.sync": {"version": 1, "data": data}})
    return account


def practice_save(count):
    turns = {record["id"]: record["value"] for record in practice(count)}
    return {"dicehall.turns": {"version": 1, "data": turns}}


def saved(page, name):
    text = page.evaluate("(key) => localStorage.getItem(key)", f"dicehall.{name}")
    return json.loads(text)["data"] if text else {}


def expect_up_to_date(page):
    expect(page.get_by_text(UP_TO_DATE)).to_be_visible()
    return page


def await_first_sync(page):
    """Or its request might be the one to find what a test does next to the account."""
    page.wait_for_function("""() => /"checkedAt":[1-9]/.test(localStorage["dicehall.sync"])""")


def arrive(page, server, account):
    """Opens Compete afresh, with the account's cookie."""
    page.goto("/robots.txt")
    return open_as(page, server, account, "/compete#boards")


def join(page, server, account):
    """Signs in, and agrees."""
    button(arrive(page, server, account), AGREE).click()
    return expect_up_to_date(page)


def sign_out(page):
    button(visit(page, "/compete#boards"), "Sign out").click()
    expect(page.get_by_text("You're signed out.")).to_be_visible()


def on_account(server, account):
    """The ids of the records in its log, in order."""
    ids, cursor = [], None
    while True:
        news = progress.read(server.hall, account.player, account.player.key, cursor)
        ids, cursor = ids + [record.id for record in news.records], news.cursor
        if not news.remaining:
            return ids


def _offered(page, server):
    put_saves(page, practice_save(1))
    open_as(page, server, new_account(server.hall, "Ana"))
    expect(button(page, AGREE)).to_be_visible()


def _offered_at_the_trays(page, server):
    _offered(page, server)
    expect(button(visit(page, "/knucklebones"), AGREE)).to_be_visible()


def _stopping(page, server):
    button(join(page, server, new_account(server.hall, "Ana")), "Stop here").click()
    expect(page.get_by_role("dialog")).to_be_visible()


SYNC_SCREENS = {
    "progress, offered": _offered,
    "progress, offered at the trays": _offered_at_the_trays,
    "progress, up to date": lambda page, server: join(
        page, server, new_account(server.hall, "Ana")
    ),
    "progress, stopping": _stopping,
}
