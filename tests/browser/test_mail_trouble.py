"""The sign-in form, when the code is slow or never comes."""

import pytest
from playwright.sync_api import expect

from dicehall.accounts import sending
from tests.browser.ranked_path import answer_questions, button, link
from tests.browser.screens import switch_language
from tests.support.browser import visit
from tests.support.live import live_server
from tests.support.relay import open_relay


@pytest.fixture
def relay():
    with open_relay() as running:
        yield running


@pytest.fixture
def server(tmp_path, clock, relay):
    with live_server(tmp_path, clock, contact="keeper@dice.example", **relay.settings) as running:
        yield running


def ask(page):
    visit(page, "/compete").get_by_label("Email address").fill("ana@example.com")
    button(page, "Email me a code").click()


def test_a_slow_relay_still_leads_to_the_code_box(page, relay, monkeypatch):
    monkeypatch.setattr(sending, "MAIL_TIMEOUT", 0)
    relay.silent_at = "MESSAGE"
    ask(page)
    expect(page.get_by_text("A code may still reach ana@example.com")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Mail is slow just now")).to_be_visible()
    relay.woken.set()
    page.get_by_label("Six-digit code").fill(relay.messages[0]["Subject"][:6])
    answer_questions(page)
    expect(page.get_by_role("heading", name="Choose a nickname")).to_be_visible()


def test_no_mail_gives_the_operators_contact_in_each_language(page):
    ask(page)
    expect(page.get_by_text("No mail?")).to_be_visible()
    for language, title in ("en", "No mail?"), ("fr", "Pas d\u2019e-mail"), ("es", "¿No llega el"):
        switch_language(page, language)
        page.get_by_text(title).press("Enter")
        contact = link(page, "keeper@dice.example")
        expect(contact).to_have_attribute("href", "mailto:keeper@dice.example")
