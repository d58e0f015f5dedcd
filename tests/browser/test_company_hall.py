from dataclasses import replace

import pytest
from playwright.sync_api import expect

from dicehall.accounts.records import Player
from dicehall.services.policy import Policy
from tests.browser.axe import assert_accessible
from tests.browser.ranked_path import button, choose_nickname, link, sign_in
from tests.browser.screens import switch_language
from tests.support.browser import visit
from tests.support.live import live_server
from tests.support.players import new_account, play_today


@pytest.fixture
def server(tmp_path, clock):
    with live_server(tmp_path, clock, email_domains="@Acme.example, acme.test") as running:
        yield running


def test_an_outsider_is_told_which_addresses_may_sign_in(page):
    visit(page, "/compete")
    for language, either in ("en", "or"), ("fr", "ou"), ("es", "o"):
        switch_language(page, language)
        page.locator("[name=email]").fill("ana@example.com")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(f"@acme.example {either} @acme.test")


def test_the_queue_sends_newcomers_and_guests_to_sign_in_and_then_takes_them(page, server):
    visit(page, "/anyone")
    expect(page.get_by_role("heading", name="Sign in for a rated game")).to_be_visible()
    assert page.request.post("/api/v1/auth/guest", data={"nickname": "Ana"}).ok
    page.reload()
    expect(page.get_by_text("ends in @acme.example or @acme.test")).to_be_visible()
    link(page.get_by_role("main"), "Sign in").click()
    sign_in(page, server.mail_folder, "Ana@ACME.example")
    choose_nickname(page, "Ana")
    expect(page.get_by_role("heading", name="Looking for an opponent")).to_be_visible()


@pytest.fixture
def outsider(server):
    """On today's board, from before the hall was limited."""
    earlier = replace(server.hall, policy=Policy())
    player = new_account(earlier, "Cy").player
    play_today(earlier, player)
    return player


def test_the_boards_are_shown_only_while_one_of_its_accounts_is_here(page, server, outsider):
    asked = []
    page.on("request", lambda request: "/boards/" in request.url and asked.append(request))
    locked = page.get_by_role("heading", name="Sign in to see the boards")
    row = page.locator(".leaderboard").get_by_text("Cy")
    visit(page, "/compete")
    expect(locked).to_be_visible()
    assert_accessible(page)
    assert len(asked) == 1
    sign_in(page, server.mail_folder, "ana@acme.example")
    choose_nickname(page, "Ana")
    link(page, "Boards").click()
    expect(row).to_be_visible()
    assert page.request.delete("/api/v1/auth/session").ok
    button(page, "Refresh the boards").click()
    expect(locked).to_be_visible()
    expect(row).to_be_hidden()
    visit(page, "/rating")
    expect(locked).to_be_visible()


@pytest.mark.prove
def test_an_outsider_deletes_their_account_from_the_privacy_page(page, server, outsider):
    def ask():
        expect(page.get_by_label("Email address")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_label("Six-digit code")).to_be_focused()
        return server.last_code()

    visit(page, "/privacy#delete")
    page.get_by_label("Email address").fill("no address")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("doesn't look like an email address")
    page.get_by_label("Email address").fill(f" {outsider.address} ")
    first = ask()
    page.keyboard.type(f"{(int(first) + 1) % 10**6:06d}\n")
    expect(page.get_by_role("alert")).to_contain_text("That code is wrong")
    assert_accessible(page)
    button(page, "Ask again").click()
    ask()
    page.keyboard.type(first)
    assert server.hall.store.get(Player, outsider.key)
    button(page, "Delete for good").dblclick()
    expect(page.get_by_text("Your account is deleted.")).to_be_focused()
    assert server.hall.store.get(Player, outsider.key) is None
