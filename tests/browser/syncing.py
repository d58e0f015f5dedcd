"""Short cuts for the tests of progress that follows the account."""

import json
from pathlib import Path

from playwright.sync_api import expect

from dicehall.progress import sync
from tests.browser.ranked_path import button, give_code, sign_in
from tests.browser.ranked_tools import open_as
from tests.support.browser import visit
from tests.support.players import new_account
from tests.support.progress import practice

AGREE = "Keep them"
UP_TO_DATE = "Your progress is up to date."


def put_saves(page, saves):
    texts = {key: json.dumps(save) for key, save in saves.items()}
    page.goto("/robots.txt")
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)


def having_answered(page, account, *, keeps):
    """For a test of what the pages ask of the server."""
    data = {account.player.key: {"keeps": keeps}}
    put_saves(page, {"dicehall.accounts": {"version": 1, "data": data}})
    return account


def practice_save(count):
    turns = {record["id"]: record["value"] for record in practice(count)}
    return {"dicehall.turns": {"version": 1, "data": turns}}


def key_of(page, name):
    """Where a save of whoever is here lies."""
    text = page.evaluate("localStorage['dicehall.player']")
    player = text and json.loads(text)["data"].get("player")
    return (
        f"dicehall.{player['id']}.{name}" if player and not player["guest"] else f"dicehall.{name}"
    )


def saved(page, name):
    text = page.evaluate("(key) => localStorage.getItem(key)", key_of(page, name))
    return json.loads(text)["data"] if text else {}


def rows(page):
    return page.locator(".history-list > li")


def expect_history(page, games):
    visit(page, "/history")
    expect(rows(page)).to_have_count(games)
    expect(page.get_by_text("No games yet")).to_have_count(int(games == 0))


def export(page):
    with page.expect_download() as download:
        button(page, "Export to a file").click()
    return json.loads(Path(download.value.path()).read_bytes())


def expect_up_to_date(page):
    expect(page.get_by_text(UP_TO_DATE)).to_be_visible()
    return page


def arrive(page, server, account):
    """Opens Me afresh, with the account's cookie."""
    page.goto("/robots.txt")
    return open_as(page, server, account, "/me")


def join(page, server, account):
    """Signs in, and agrees. Saves put in a new browser are the account's, as after an upgrade."""
    button(arrive(page, server, account), AGREE).click()
    return expect_up_to_date(page)


def enter(page, server, account, **answers):
    """Signs in as a player would."""
    sign_in(visit(page, "/me"), server.mail_folder, account.player.address, **answers)
    expect(page.get_by_text("Signed in as")).to_be_visible()
    return page


def press_sign_out(page):
    """An account with games here is first offered their removal."""
    button(page, "Sign out").click()
    dialog, done = page.get_by_role("dialog"), page.locator(".entry form")
    expect(dialog.or_(done)).to_be_visible()
    if dialog.count():
        button(dialog, "Sign out").click()
    expect(done).to_be_visible()


def sign_out(page):
    visit(page, "/me")
    with page.expect_response(lambda answer: answer.request.method == "DELETE"):
        press_sign_out(page)
    page.wait_for_function("() => !localStorage['dicehall.player'].includes('leaving')")


def on_account(server, account):
    """The ids of the records in its log, in order."""
    ids, cursor = [], None
    while True:
        news = sync.read(server.hall, account.player, account.player.key, cursor)
        ids, cursor = ids + [record.id for record in news.records], news.cursor
        if not news.remaining:
            return ids


def _asked(page, server):
    put_saves(page, practice_save(3))
    give_code(visit(page, "/compete"), server.mail_folder, "ana@example.com")
    expect(button(page, AGREE)).to_be_visible()


def _asked_whose(page, server):
    _asked(page, server)
    button(page, AGREE).click()
    expect(button(page, "They are mine")).to_be_visible()


def _waiting(page, server):
    _asked(page, server)
    expect(button(visit(page, "/me"), "They are mine")).to_be_visible()


def _leaving(page, server):
    put_saves(page, practice_save(3))
    button(arrive(page, server, new_account(server.hall, "Ana")), "Sign out").click()
    expect(page.get_by_text("3 games exist nowhere else")).to_be_visible()


def _deleting(page, server):
    put_saves(page, practice_save(3))
    button(arrive(page, server, new_account(server.hall, "Ana")), "Delete account").click()
    expect(page.get_by_role("switch")).to_be_visible()


def _spent(page, server):
    put_saves(page, {"dicehall.spent": {"version": 1, "data": [f"casual:{server.clock.day}"]}})
    expect(visit(page, "/").get_by_text("Already played in this browser")).to_be_visible()


SYNC_SCREENS = {
    "progress, asked to keep": _asked,
    "progress, asked whose": _asked_whose,
    "progress, questions waiting": _waiting,
    "progress, up to date": lambda page, server: join(
        page, server, new_account(server.hall, "Ana")
    ),
    "progress, signing out": _leaving,
    "progress, deleting": _deleting,
    "progress, a go that has moved": _spent,
}
