"""A rated match when nobody is there."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser import moves
from tests.browser.friends import (
    button,
    call,
    drop,
    heading,
    known_dice,  # noqa: F401
    lose_next_answer,
    open_column,
    sit_down,
    wake,
)
from tests.browser.ranked_path import choose_nickname, sign_in
from tests.browser.screens import switch_language
from tests.browser.strangers import STOP_PAUSES, AgainstComputer, computer_opens, sign_in_as
from tests.browser.syncing import enter, export, saved
from tests.support.browser import SHIFT_DATE, Visitors, visit
from tests.support.live import live_server
from tests.support.players import new_account

# Notes each state that the table passes through: the dice in each tray, and the far hand.
WATCH_TABLE = """
  window.states = [];
  new MutationObserver(() => {
    const status = document.querySelector(".match-status strong")?.textContent;
    const [near, far] = ["near", "far"].map((side) =>
      document.querySelectorAll(`.tray.${side} .placed`).length);
    const inHand = document.querySelector(".plate.far .cup [role=img]")?.ariaLabel ?? null;
    const state = [near, far, inHand];
    if (status && String(state) !== String(states.at(-1))) states.push(state);
  }).observe(document, { subtree: true, childList: true, attributes: true });
"""


def link(page, name):
    return page.get_by_role("main").get_by_role("link", name=name)


def expect_my_turn(page):
    expect(page.locator(".match-status strong")).to_have_text("Your turn")


def ask_for_the_computer(page):
    expect(button(page, "Cancel")).to_be_visible()
    page.evaluate(SHIFT_DATE, 4000)
    button(page, "Play the computer").click()


@pytest.fixture
def ana(new_page, server):
    return sign_in_as(new_page(), server, "Ana")


@pytest.mark.prove
def test_from_an_empty_hall_to_a_rating(new_page, server):
    ana = visit(new_page(), "/anyone")
    link(ana, "Sign in").click()
    sign_in(ana, server.mail_folder, "ana@example.com")
    choose_nickname(ana, "Ana")
    ask_for_the_computer(ana)
    ana.wait_for_url("**/m/*")
    path = "/matches/" + ana.url.rsplit("/", 1)[1]
    expect(ana.locator(".plate.far")).to_contain_text("The computer")
    expect(ana.locator(".plate.far img")).to_have_attribute("src", "/avatars/computer.svg")
    expect(ana.get_by_role("timer")).to_have_count(1)
    expect(button(ana, "Say something")).to_have_count(0)
    while (view := call(ana, "GET", path))["status"] == "playing":
        with ana.expect_response("**/moves"):
            drop(ana, open_column(view["table"]))

    mine = call(ana, "GET", "/me/rating")
    assert mine["matches"] == 1
    expect(ana.locator(".rated-line b")).to_have_text(str(mine["rating"]))
    expect(button(ana, "Rematch")).to_have_count(0)
    expect(link(ana, "Review")).to_be_visible()
    button(ana, "Summary").click()
    expect(ana.locator(".seats-settings")).to_contain_text("Rated game")
    link(ana, "Your rating").click()
    expect(ana.get_by_role("img", name=f"went from 1500 to {mine['rating']}")).to_be_visible()


@pytest.mark.prove
def test_a_guest_warming_up_is_one_press_away_and_learns_what_an_account_adds(page):
    sit_down(visit(page, "/anyone"), "Bo", "Find an opponent")
    expect(page.get_by_text("An account earns one, even against the computer")).to_be_visible()
    button(page, "Warm up").click()
    ask_for_the_computer(page)
    expect(page.locator(".seat-rating")).to_have_text(["Plays at about 1500", "Guest · not rated"])
    AgainstComputer(page).play_out()
    expect(link(page, "Sign in to earn a rating")).to_be_visible()


def test_a_person_who_was_waiting_comes_before_the_computer(ana, new_page, server):
    call(sign_in_as(new_page(), server, "Bob"), "POST", "/queue", {})
    visit(ana, "/anyone#computer")
    expect(heading(ana, "Bob is here")).to_be_visible()
    expect(ana.get_by_text("So you play a person, and not the computer")).to_be_visible()
    expect(ana.locator(".plate.far bdi")).to_have_text("Bob")


def test_no_banner_calls_a_player_to_the_match_that_is_opening(ana):
    expect_my_turn(visit(ana, AgainstComputer(ana).path))
    ana.add_init_script(STOP_PAUSES)
    expect(heading(visit(ana, "/anyone"), "Opponent found")).to_be_visible()
    expect(ana.locator(".match-alert")).to_be_attached()
    expect(ana.locator(".match-alert")).to_be_hidden()


def test_its_drop_follows_mine_once_and_a_reload_shows_the_true_position(ana):
    match = AgainstComputer(ana)
    ana.add_init_script(WATCH_TABLE)
    visit(ana, match.path)
    match.drop()
    expect(ana.locator(".tray.far .placed")).to_have_count(1)
    ana.reload()
    expect_my_turn(ana)
    [[near, far, in_hand]] = ana.evaluate("states")
    assert (far, in_hand) == (1, None)

    drop(ana, 2)
    expect(ana.locator(".tray.far .placed")).to_have_count(2)
    assert ana.evaluate("states")[1:] == [
        [near + 1, 1, None],
        [near + 1, 1, "The computer: 2 in hand"],
        [near + 1, 2, None],
    ]


@pytest.mark.prove
def test_its_opening_is_shown_once(ana):
    ana.add_init_script(WATCH_TABLE)
    with computer_opens(True):
        expect_my_turn(visit(ana, "/anyone#computer"))
    assert ana.evaluate("states") == [[0, 0, "The computer: 5 in hand"], [0, 1, None]]
    ana.reload()
    expect_my_turn(ana)
    assert ana.evaluate("states") == [[0, 1, None]]


def test_a_key_hurries_its_drop_and_plays_no_unseen_die(ana):
    match = AgainstComputer(ana)
    expect_my_turn(visit(ana, match.path))
    ana.evaluate(STOP_PAUSES)
    drop(ana, 0)
    expect(ana.get_by_role("img", name="The computer: 5 in hand")).to_be_visible()
    expect(ana.locator(".match-status strong")).to_have_text("Waiting for the computer")
    ana.keyboard.press("2")
    expect_my_turn(ana)
    assert len(match.read()["table"]["drops"]) == 2


@pytest.mark.prove
def test_it_survives_a_repeated_drop_and_a_restart_and_is_rated_once(browser, tmp_path, clock):
    with ExitStack() as running:
        server = running.enter_context(live_server(tmp_path, clock))
        with Visitors(browser, server.url, clock) as visitors:
            ana = sign_in_as(visitors.new_page(), server, "Ana")
            match = AgainstComputer(ana)
            lose_next_answer(visit(ana, match.path))
            drop(ana, 0)
            expect(ana.locator(".tray.far .placed")).to_have_count(1)
            expect_my_turn(ana)
            assert len(match.read()["table"]["drops"]) == 2

            running.close()
            drop(ana, 1)
            expect(ana.get_by_text("Sending your move again")).to_be_visible()
            running.enter_context(live_server(tmp_path, clock, port=server.port))
            expect(ana.locator(".tray.far .placed")).to_have_count(2)
            assert len(match.read()["table"]["drops"]) == 4

            match.play_out()
            wake(ana)
            expect(ana.locator(".rated-line")).to_be_visible()
            # That is noted a frame later, and until then a reload opens on the table again.
            ana.wait_for_function("() => localStorage['dicehall.matches'].includes('resultSeen')")
            ana.reload()
            expect(ana.locator(".rated-figure")).to_be_visible()
            assert call(ana, "GET", "/me/rating")["matches"] == 1


@pytest.mark.prove
def test_play_again_asks_the_queue_and_back_does_not(ana):
    first = AgainstComputer(ana)
    first.play_out()
    asked = []
    ana.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    link(visit(ana, first.path), "Play again").click()
    expect_my_turn(ana)
    assert not ana.url.endswith(first.path)
    assert not any(url.endswith("/rematch") for url in asked)
    ana.go_back()
    ana.wait_for_url(f"**{first.path}")


@pytest.mark.prove
def test_every_page_calls_it_the_computer_in_the_readers_language(ana):
    match = AgainstComputer(ana)
    expect_my_turn(visit(ana, match.path))
    expect(visit(ana, "/rules").get_by_role("alert")).to_contain_text("against the computer.")
    match.play_out()
    row = visit(ana, "/friends").locator(".link-rows li", has_text="The computer")
    expect(row.get_by_role("link", name="Play again")).to_have_attribute("href", "/anyone#computer")
    saves = json.loads(ana.evaluate("JSON.stringify(localStorage)"))
    assert "The computer" not in "".join(saves.values())

    visit(ana, "/history")
    for language, name in (
        ("fr", "L\N{RIGHT SINGLE QUOTATION MARK}ordinateur"),
        ("es", "La máquina"),
    ):
        switch_language(ana, language)
        expect(ana.locator(".history-row")).to_contain_text(name)
    ana.locator("a.history-row").click()
    expect(ana.locator(".plate.far bdi")).to_have_text("La máquina")
    expect(ana.locator(".plate.far img")).to_have_attribute("src", "/avatars/computer.svg")


@pytest.mark.prove
def test_its_game_follows_the_account_and_an_export(new_page, server):
    account = new_account(server.hall, "Ana")
    phone = enter(new_page(), server, account)
    match = AgainstComputer(phone)
    match.play_out()
    expect(visit(phone, match.path).locator(".rated-line")).to_be_visible()
    exported = export(visit(phone, "/stats"))
    [record] = saved(phone, "games").values()
    assert record["computer"] is True

    laptop, stranger = enter(new_page(), server, account), visit(new_page(), "/stats")
    moves.import_file(stranger, json.dumps(exported).encode())
    expect(stranger.get_by_text("Added 1")).to_be_visible()
    for page in laptop, stranger:
        expect(visit(page, "/history").locator(".history-row")).to_contain_text("The computer")
        assert list(saved(page, "games").values()) == [record]


@pytest.mark.prove
def test_an_onlookers_review_has_it_in_lower_case_inside_a_sentence(ana, new_page):
    match = AgainstComputer(ana)
    match.play_out()
    onlooker = visit(new_page(), match.path)
    link(onlooker, "Review game 1").click()
    expect(onlooker.get_by_text("Drops by the computer cost")).to_be_visible()
