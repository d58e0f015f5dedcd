"""People without an account, and what lies around their matches."""

from playwright.sync_api import expect

from tests.browser.friends import Match, button, call, heading, sit_down
from tests.support.browser import visit


def test_a_newcomer_is_refused_nothing_on_the_way_to_a_seat(page, new_page):
    match, refused = Match(new_page()), []
    page.on("response", lambda answer: answer.status >= 400 and refused.append(answer.url))
    expect(visit(page, "/friends").get_by_role("link", name="Sign in to find")).to_be_visible()
    expect(heading(page, "No matches yet")).to_be_visible()
    sit_down(visit(page, match.path), "Bo", "Join the match")
    expect(heading(page, "Against Ana")).to_be_visible()
    expect(page.get_by_role("main")).to_be_focused()
    assert refused == []


def test_a_guest_erases_their_name(page, new_page):
    match = Match(new_page(), page)
    button(visit(page, "/me"), "Erase guest name").click()
    expect(button(page, "Sign out")).to_have_count(0)
    button(page, "Delete for good").click()
    expect(heading(page, "Your guest name is erased")).to_be_visible()
    assert [seat["nickname"] for seat in match.read()["seats"]] == ["Ana", None]


def test_old_results_fold_away_and_open_matches_do_not(page):
    Match(page, kind="challenge")
    for _ in range(5):
        Match(page).resign(0)
    rows = visit(page, "/friends").locator(".my-matches li")
    expect(rows).to_have_count(4)
    expect(rows.first).to_contain_text("Your turn")
    button(page, "Show older matches").click()
    expect(rows).to_have_count(6)
    expect(button(page, "Show older matches")).to_have_count(0)


def test_a_match_resigned_before_any_choice_shows_no_dice_as_thrown(page, new_page):
    match = Match(page, new_page())
    match.resign(1)
    expect(visit(page, match.path).get_by_text("Bo resigned.")).to_be_visible()
    expect(heading(page, "Throw by throw")).to_have_count(0)
    expect(page.locator(".match-seats .count")).to_have_count(0)


def test_a_rematch_is_on_offer_only_while_the_other_player_waits_in_it(new_page):
    ana, bo = new_page(), new_page()
    match = Match(ana, bo, game="knucklebones", best_of=1)
    while match.drop()["status"] != "finished":
        pass
    expect(button(visit(ana, match.path), "Summary")).to_be_visible()
    offer = call(bo, "POST", f"/matches/{match.id}/rematch")["id"]
    button(ana, "Summary").click()
    expect(ana.get_by_role("main").get_by_text("Bo wants a rematch")).to_be_visible()
    expect(button(ana, "Join the rematch")).to_be_visible()
    expect(ana.get_by_role("main")).to_be_focused()
    expect(visit(bo, "/friends").get_by_role("link", name="Rematch offered")).to_be_visible()

    def expect_no_offer(page):
        with page.expect_response(f"**/matches/{offer}") as answer:
            visit(page, match.path)
        answer.value.finished()
        expect(page.get_by_role("button", name="Rematch", exact=True)).to_be_visible()
        expect(page.get_by_role("main").get_by_text("wants a rematch")).to_have_count(0)

    expect_no_offer(bo)
    call(bo, "POST", f"/matches/{offer}/resign")
    expect_no_offer(ana)
