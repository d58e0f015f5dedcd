import pytest
from playwright.sync_api import expect

from tests.browser.ranked_path import choose_nickname, link, sign_in
from tests.browser.screens import switch_language
from tests.support.browser import visit
from tests.support.live import live_server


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
    expect(page.get_by_role("heading", name="Sign in to play anyone")).to_be_visible()
    assert page.request.post("/api/v1/auth/guest", data={"nickname": "Ana"}).ok
    page.reload()
    expect(page.get_by_text("ends in @acme.example or @acme.test")).to_be_visible()
    link(page.get_by_role("main"), "Sign in").click()
    sign_in(page, server.mail_folder, "Ana@ACME.example")
    choose_nickname(page, "Ana")
    expect(page.get_by_role("heading", name="Looking for an opponent")).to_be_visible()
