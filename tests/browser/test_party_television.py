"""A party's television, `/p/{id}#screen`."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.friends import button, heading, set_hidden, wake
from tests.browser.parties import Party, drop
from tests.browser.television import expect_scene, faults_on_each_screen, scenes, switch_on
from tests.parties import support
from tests.support.browser import block_sockets, press_again, visit
from tests.support.people import ok

GAMES = ["four-throws", "knucklebones"]
COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
WakeLock.prototype.request = async () => (wakeLocks++, { release: async () => {} });"""
NOTE_FALLING_DICE = """() => {
  window.fallen = [];
  addEventListener("animationstart", ({ target }) => {
    if (!target.matches(".tv-dice .die")) return;
    const at = [...target.parentElement.children].indexOf(target);
    fallen.push([Number(target.closest("li").dataset.seat), at]);
  });
}"""


def qr_code(page):
    return page.get_by_role("img", name="QR code")


def test_the_host_runs_a_party_from_the_television_by_keyboard(server, new_page):
    party = Party(server, size=2, rounds=3)
    page = party.open_as(new_page("desktop"), party.host, "#screen")
    expect(button(page, "Start")).to_be_visible()
    party.add("Cy")
    expect(heading(page, "3 players")).to_be_visible()

    page.keyboard.press("Enter")
    expect_scene(page, "playing")
    thrown = ok(support.throw(party.people[1], party.id, 1, [[0]]))["players"][1]["turn"]
    dice = page.locator("[data-seat='1'][data-throws='2'] .tv-dice")
    expect(dice).to_have_accessible_name(" ".join(map(str, thrown["throws"][1])))
    expect(qr_code(page)).to_be_visible()

    party.play()
    party.play_rounds(1)
    party.begin()
    expect(heading(page, "Round 3 of 3")).to_be_visible()
    expect(qr_code(page)).to_have_count(0)

    party.play()
    page.evaluate("window.samePage = true")
    expect(button(page, "Play again")).to_be_visible()
    press_again(page, "Enter")
    expect_scene(page, "waiting")
    assert page.url.endswith(f"/p/{party.read()['next']}#screen")
    assert page.evaluate("window.samePage")


@pytest.mark.prove
@pytest.mark.parametrize("size", [3, 40])
@pytest.mark.parametrize("game", GAMES)
def test_every_scene_fits_and_can_be_read(server, new_page, game, size):
    party = Party(server, game, size)
    page = switch_on(new_page, party, locale="fr")
    for scene in scenes(page, party):
        assert faults_on_each_screen(page) == [], scene
        assert_accessible(page)


@pytest.mark.prove
@pytest.mark.parametrize("game", GAMES)
def test_every_scene_is_usable_on_a_phone(server, new_page, game):
    party = Party(server, game, 5)
    page = party.open_as(new_page("desktop"), party.host, "#screen")
    for scene in scenes(page, party):
        for width, height in (360, 640), (844, 390), (768, 1024):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") == width, scene


@pytest.mark.prove
@pytest.mark.parametrize("game", GAMES)
def test_eighty_seats_with_long_names_fit(server, new_page, game):
    party = Party(server, game, 0)
    names = (f"{a * 3}{b * 2} Wolfgang-Amade" for a in "ABCDEFGHK" for b in "mnpqrstuw")
    for _ in range(40):
        party.add(next(names))
    party.play_rounds(1)
    for leaver in party.people:
        party.leave(leaver)
    party.people.clear()
    for _ in range(40):
        party.add(next(names))
    page = switch_on(new_page, party, locale="fr")

    party.begin()
    expect_scene(page, "playing")
    assert faults_on_each_screen(page) == []
    party.play()
    expect_scene(page, "between")
    expect(page.locator(".tv-ranking li:not(.left)")).to_have_count(40)
    assert faults_on_each_screen(page) == []
    ok(support.finish(party.host, party.id))
    expect(page.locator(".podium")).to_be_visible()
    assert faults_on_each_screen(page) == []


@pytest.mark.prove
def test_only_the_dice_that_were_thrown_fall(server, new_page):
    party = Party(server, size=13)
    party.begin()
    page = switch_on(new_page, party, reduced_motion="no-preference")
    expect(page.locator(".tv-dice")).to_have_count(13)
    page.wait_for_function("() => document.getAnimations().length === 0")
    page.evaluate(NOTE_FALLING_DICE)

    ok(support.throw(party.people[4], party.id, 1, [[0, 2]]))

    page.wait_for_function("() => fallen.length > 0")
    assert sorted(page.evaluate("fallen")) == [[4, 1], [4, 3]]


@pytest.mark.prove
def test_without_a_socket_the_top_table_is_live_and_a_removed_name_goes(server, new_page):
    party = Party(server, "knucklebones", 4, host_plays=False)
    table = party.begin()["tables"][0]
    page = new_page("desktop")
    block_sockets(page)
    visit(page, f"{party.path}#screen")
    seat = table["seats"][0]
    mover, name = party.people[seat], party.read()["players"][seat]["nickname"]
    expect(page.locator(".tv-table .cup .die")).to_have_count(2)

    drop(mover, mover.match(table["match"]))
    expect(page.locator(".tv-table .placed")).to_have_count(1)
    assert name in page.locator(".tv").inner_text()

    ok(support.vacate(party.host, party.id, seat))
    expect(page.locator(".tv")).not_to_contain_text(name)


@pytest.mark.prove
def test_a_tie_break_is_rolled_before_the_podium(server, new_page):
    party = Party(server, rounds=3)
    ended = party.play_rounds()
    rolls = [
        {"seat": 0, "dice": [6, 6, 6, 6], "score": 49},
        {"seat": 2, "dice": [1, 2, 4, 6], "score": 13},
    ]
    page = new_page("desktop")
    tied = ended | {"tie_breaks": [rolls]}
    page.route(f"**/api/v1/parties/{party.id}", lambda route: route.fulfill(json=tied))
    visit(page, f"{party.path}#screen")

    expect(page.locator(".tv-score")).to_have_text(["49", "13"])
    assert_accessible(page, ["dark"])
    expect(page.locator(".podium")).to_be_visible()


@pytest.mark.prove
def test_it_stays_awake_and_tells_of_a_lock_a_lost_server_and_the_end(server, new_page):
    party = Party(server)
    page = new_page("desktop")
    page.add_init_script(COUNT_WAKE_LOCKS)
    visit(page, f"{party.path}#screen")
    page.wait_for_function("() => wakeLocks === 1")
    set_hidden(page, hidden=True)
    set_hidden(page, hidden=False)
    assert page.evaluate("wakeLocks") == 2

    expect(qr_code(page)).to_be_visible()
    ok(support.lock(party.host, party.id))
    expect(heading(page, "locked")).to_be_visible()
    expect(qr_code(page)).to_have_count(0)

    page.route("**/api/v1/parties/*", lambda route: route.abort())
    wake(page)
    expect(page.locator(".match-trouble p")).to_be_visible()
    assert_accessible(page)

    page.unroute("**/api/v1/parties/*")
    server.clock.advance(days=8)
    wake(page)
    expect(heading(page, "This party has expired")).to_be_visible()
    assert faults_on_each_screen(page) == []
    assert_accessible(page)
