"""A change of player reaches every page, tab and cached answer."""

import json

import pytest
from playwright.sync_api import expect

from dicehall.accounts import deletion, profile
from infra.chromium import QUIET_FLAGS, find_chromium
from tests.browser.friends import Match, call, sit_down, wake
from tests.browser.ranked_path import (
    ask_for_code,
    button,
    change_nickname,
    link,
    own_row,
    press_roll,
    roll,
)
from tests.browser.ranked_tools import api_calls, open_as, open_as_ana
from tests.browser.syncing import press_sign_out
from tests.support.browser import Visitors, block_sockets, lapse_unnoticed, visit
from tests.support.players import give_score, new_account, play_today


def names(page):
    return page.locator(".leaderboard tbody bdi")


@pytest.mark.prove
def test_a_new_name_stays_on_a_cached_board_after_signing_out(page, server):
    ana = new_account(server.hall, "Ana")
    play_today(server.hall, ana.player)
    board = f"/api/v1/boards/summary/{server.clock.day}"
    cached = page.request.get(board).json()
    page.route(f"**{board}", lambda route: route.fulfill(json=cached))
    open_as(page, server, ana)
    expect(own_row(page)).to_be_visible()
    me = visit(page.context.new_page(), "/me")
    change_nickname(me, "Annie")
    press_sign_out(me)
    expect(page.get_by_label("Email address")).to_be_visible()
    expect(names(page)).to_have_text(["Annie"])


def test_ones_own_row_survives_a_rename_elsewhere_and_a_new_owner_of_the_name(page, server):
    ana, bo = new_account(server.hall, "Ana"), new_account(server.hall, "Bo")
    play_today(server.hall, ana.player)
    give_score(server.hall, bo.player, server.clock.day, 50)
    page.route("**/boards/**", lambda route: route.continue_())  # Routing turns off the cache.
    open_as(page, server, ana)
    expect(own_row(page)).to_be_visible()

    profile.rename(server.hall, ana.player.key, "Annie")
    profile.rename(server.hall, bo.player.key, "Ana")
    button(page, "Refresh the boards").click()
    expect(names(page)).to_have_text(["Ana", "Annie"])
    expect(own_row(page)).to_contain_text("2AnnieYou")


@pytest.mark.prove
def test_a_past_turn_is_that_of_whoever_is_signed_in_on_any_device(page, server):
    ana, bo = new_account(server.hall, "Ana"), new_account(server.hall, "Bo")
    play_today(server.hall, ana.player, [[0]])
    [dice] = play_today(server.hall, bo.player).throws
    expect(open_as(page, server, ana).get_by_role("heading", name="You scored")).to_be_visible()
    server.clock.advance(days=1)

    def open_yesterday():
        button(visit(page, "/compete#boards"), "Earlier day").click()
        expect(page.locator(".turn-log")).to_be_visible()

    open_as(page, server, bo, "/fairness")
    expect(page.get_by_text("Your own turn that day was dealt")).to_be_visible()
    open_yesterday()
    review = link(page, "Review your turn")
    expect(review).to_have_attribute("href", f"/review#{''.join(map(str, dice))}")

    press_sign_out(visit(page, "/me"))
    open_yesterday()
    expect(review).to_have_count(0)
    expect(visit(page, "/fairness").get_by_text("The signature is genuine.")).to_be_visible()
    expect(page.get_by_text("Your own turn")).to_have_count(0)


def test_a_deletion_elsewhere_is_told_mid_turn_and_in_every_tab_but_only_once(page, server):
    ana = open_as_ana(page, server)
    roll(page, left=3)
    other = page.context.new_page()
    block_sockets(other)  # As a socket opens, the list is read again, and would find out first.
    expect(visit(other, "/friends").get_by_text("You're playing as")).to_be_visible()
    other.wait_for_load_state("networkidle")
    deletion.delete(server.hall, ana.player.key)

    press_roll(page, hold=1)
    for tab in page, other:
        expect(tab.get_by_role("alert")).to_have_text(
            "Your account has been deleted, so you're signed out."
        )
    expect(visit(page, "/compete").get_by_label("Email address")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_refreshing_the_boards_finds_a_deletion(page, server):
    ana = open_as_ana(page, server, "/compete#boards")
    expect(link(page, "Play the ranked daily")).to_be_visible()
    deletion.delete(server.hall, ana.player.key)
    button(page, "Refresh the boards").click()
    expect(page.get_by_role("alert")).to_contain_text("has been deleted")
    expect(link(page, "Play the ranked daily")).to_have_count(0)


def test_a_signed_out_account_is_not_made_a_guest_unawares(page, server):
    open_as_ana(page, server, "/friends")
    expect(page.get_by_text("You're playing as")).to_be_visible()
    lapse_unnoticed(page)
    button(page, "Get the link").click()
    expect(page.get_by_role("alert")).to_contain_text("You've been signed out")
    expect(link(page, "Sign in")).to_be_visible()
    assert page.context.cookies() == []


def test_nor_does_it_lend_its_name_to_the_guest_who_was_waiting(page, server):
    call(page, "POST", "/auth/guest", {"nickname": "Gus"})
    cookies = page.context.cookies()
    open_as_ana(page, server, "/friends")
    expect(page.get_by_text("You're playing as Ana")).to_be_visible()
    lapse_unnoticed(page)
    page.context.add_cookies(cookies)
    button(page, "Get the link").click()
    expect(page.get_by_text("You've been signed out")).to_be_visible()
    assert call(page, "GET", "/me")["nickname"] == "Gus"
    assert call(page, "GET", "/me/matches")["matches"] == []


def tap_before_the_page_knows_who_is_here(page, path, action):
    held = []
    page.route("**/daily/overview", lambda route: held.append(route), times=1)
    button(visit(page, path), action).click()
    held[0].fallback()


def test_a_tap_that_is_quicker_than_the_network_is_not_lost(page, server):
    open_as_ana(page, server, "/friends")
    expect(page.get_by_text("You're playing as Ana")).to_be_visible()
    tap_before_the_page_knows_who_is_here(page, "/party", "Open the party")
    expect(page.get_by_label("The link to this party")).to_be_visible()


def test_such_a_tap_makes_no_guest_of_a_lapsed_account(page, server):
    open_as_ana(page, server, "/friends")
    expect(page.get_by_text("You're playing as Ana")).to_be_visible()
    lapse_unnoticed(page)
    tap_before_the_page_knows_who_is_here(page, "/party", "Open the party")
    expect(page.get_by_role("alert")).to_contain_text("You've been signed out")
    assert page.context.cookies() == []


def test_a_seat_lost_with_the_sign_in_is_explained(page, new_page, server):
    open_as_ana(page, server, "/friends")
    expect(page.get_by_text("You're playing as")).to_be_visible()
    match = Match(page, new_page())
    expect(visit(page, match.path).get_by_role("heading", name="Against Bo")).to_be_visible()
    page.context.clear_cookies()
    wake(page)
    expect(page.get_by_role("alert")).to_contain_text("You've been signed out")


@pytest.mark.prove
def test_other_tabs_follow_a_rename_and_a_sign_out(page, new_page, server):
    open_as_ana(page, server, "/me")
    match = Match(page, new_page())
    friends, table, home = (page.context.new_page() for _ in range(3))
    expect(visit(friends, "/friends").locator(".my-matches li")).to_have_count(1)
    expect(visit(table, match.path).get_by_role("heading", name="Against Bo")).to_be_visible()
    expect(visit(home, "/").locator(".main-links .badge")).to_have_text("1")

    change_nickname(page, "Annie")
    expect(friends.get_by_text("You're playing as")).to_contain_text("Annie")
    calls = api_calls(home)
    press_sign_out(page)
    expect(friends.get_by_role("heading", name="No matches yet")).to_be_visible()
    expect(friends.get_by_label("Nickname")).to_have_value("")
    expect(table.get_by_role("link", name="Sign in")).to_be_visible()
    expect(home.locator(".main-links .badge")).to_have_count(0)
    expect(friends.get_by_role("alert")).to_have_count(0)
    assert calls == []


def test_a_page_back_from_the_back_forward_cache_knows_of_a_sign_out(browser, server):
    caching = browser.browser_type.launch(
        executable_path=find_chromium(),
        args=[*QUIET_FLAGS, "--no-proxy-server", "--enable-bfcache"],
        ignore_default_args=["--disable-back-forward-cache"],
    )
    with caching, Visitors(caching, server.url, server.clock) as visitors:
        page = visitors.new_page()
        open_as_ana(page, server, "/friends")
        expect(page.get_by_role("heading", name="No matches yet")).to_be_visible()
        expect(page.get_by_text("You're playing as")).to_be_visible()
        # Playwright cannot see into a restored page, so the page itself reports what it shows.
        page.evaluate("""() => addEventListener("pageshow", () => setInterval(() => {
          if (document.querySelector("input[name=nickname]")) fetch("/robots.txt?signed-out");
        }, 50))""")
        button(visit(page, "/me"), "Sign out").click()
        expect(page.get_by_label("Email address")).to_be_visible()
        # A script's `history.back()` may end its page before the script's result is returned.
        tab = page.context.new_cdp_session(page)
        earlier = tab.send("Page.getNavigationHistory")["entries"][-2]
        with page.expect_request("**/robots.txt?signed-out"):
            tab.send("Page.navigateToHistoryEntry", {"entryId": earlier["id"]})


@pytest.mark.prove
@pytest.mark.parametrize("admitted", [True, False], ids=["admitted", "silently"])
def test_a_browser_that_blocks_cookies_is_told_so(page, server, admitted):
    def drop_the_cookie(route):
        answer = route.fetch()
        page.context.clear_cookies()
        route.fulfill(status=answer.status, json=answer.json())

    page.route("**/auth/*", drop_the_cookie)
    page.add_init_script(f"""
      const refuse = () => {{ throw new DOMException("Denied", "SecurityError"); }};
      Object.defineProperty(window, "localStorage", {{ get: refuse }});
      Object.defineProperty(navigator, "cookieEnabled", {{ value: {json.dumps(not admitted)} }});
      navigator.locks.request = async () => refuse();
      window.BroadcastChannel = function () {{ refuse(); }};
    """)
    told = page.get_by_text("This needs cookies")
    sit_down(visit(page, "/friends"), "Ana", "Get the link")
    expect(told).to_be_visible()

    visit(page, "/compete")
    if admitted:
        page.get_by_label("Email address").fill("ana@example.com")
        button(page, "Email me a code").click()
    else:
        code = ask_for_code(page, server.mail_folder, "ana@example.com")
        page.get_by_label("Six-digit code").fill(code)
    expect(told).to_be_visible()
