"""Signing in and out when the network, the storage or the tab gives way."""

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.ranked_path import ask_for_code, button
from tests.browser.syncing import (
    arrive,
    enter,
    expect_history,
    on_account,
    practice_save,
    press_sign_out,
    put_saves,
    rows,
    saved,
)
from tests.browser.test_stats import leave_room
from tests.support.browser import visit
from tests.support.players import new_account

pytestmark = pytest.mark.prove

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
})"""


def with_games(page, server):
    """Ana's browser, with three games under the plain keys, as an earlier version left them."""
    put_saves(page, practice_save(3))
    expect(
        button(arrive(page, server, new_account(server.hall, "Ana")), "Sign out")
    ).to_be_visible()
    return page


def sign_out_by_dialog(page):
    button(page, "Sign out").click()
    button(page.get_by_role("dialog"), "Sign out").click()
    expect(button(page, "Sign out")).to_have_count(0)
    expect(page.locator("#content")).to_be_focused()


def play_until_sent(page):
    visit(page, "/practice")
    with page.expect_response(
        lambda answer: answer.request.method == "POST" and answer.url.endswith("/me/progress")
    ):
        moves.play_turn(page)


def test_me_signs_out_with_the_server_out_of_reach(page, server):
    with_games(page, server).route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("Your account is out of reach")).to_be_visible()
    sign_out_by_dialog(page)
    expect_history(page, 0)


def test_me_signs_out(page, server):
    sign_out_by_dialog(with_games(page, server))
    expect_history(page, 0)


def test_a_full_browser_signs_in_and_out_in_every_tab(page, server):
    ana = new_account(server.hall, "Ana")
    put_saves(page, practice_save(2))
    expect(visit(page, "/compete").locator(".entry form")).to_be_visible()
    leave_room(page, 0)
    other = page.context.new_page()
    expect_history(other, 2)

    enter(page, server, ana, mine=False)
    expect(rows(other)).to_have_count(0)
    play_until_sent(page)
    assert len(on_account(server, ana)) == 1

    press_sign_out(visit(page, "/me"))
    expect(rows(other)).to_have_count(2)


def test_games_go_up_with_the_storage_blocked(page, server):
    ana = new_account(server.hall, "Ana")
    page.context.add_init_script(BLOCK_STORAGE)
    play_until_sent(enter(page, server, ana))
    assert len(on_account(server, ana)) == 1


def test_a_sign_in_is_noted_before_the_overview_answers(page, server):
    ana = new_account(server.hall, "Ana")
    code = ask_for_code(visit(page, "/compete"), server.mail_folder, ana.player.address)
    page.route("**/daily/overview", lambda route: None)
    with page.expect_request("**/daily/overview"):
        page.get_by_label("Six-digit code").fill(code)
    later = page.context.new_page()
    page.close()
    expect(button(visit(later, "/me"), "Sign out")).to_be_visible()


def test_deleting_an_account_removes_its_games_unless_told_not_to(page, server):
    with_games(page, server)
    assert len(saved(page, "turns")) == 3
    button(page, "Delete account").click()
    expect(page.get_by_role("switch")).to_be_checked()
    page.get_by_role("dialog").get_by_role("button").last.click()
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /turns$/.test(key))")
    expect(page.locator("#content")).to_be_focused()
