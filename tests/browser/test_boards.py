from datetime import timedelta
from itertools import combinations, product

from playwright.sync_api import expect

from dicehall.accounts import bars
from dicehall.daily import deals
from dicehall.games.four_throws.rules import make_choices
from dicehall.games.four_throws.turns import show_turn
from tests.browser.ranked_path import bank, button, change_nickname, link, own_row, roll
from tests.browser.ranked_tools import open_as, open_as_ana
from tests.support.browser import visit
from tests.support.players import give_score, new_account, play_today


def seed(server, scores):
    accounts = {nickname: new_account(server.hall, nickname) for nickname in scores}
    for nickname, score in scores.items():
        give_score(server.hall, accounts[nickname].player, server.clock.day, score)
    return accounts


def names(page):
    return page.locator(".leaderboard tbody bdi")


def test_the_signed_out_see_names_as_typed_on_each_board_and_day(page, server):
    nicknames = ["Zoë", "李雷", "O'Neil", "<b>hi</b>"]
    seed(server, dict(zip(nicknames, [40, 30, 20, 11], strict=True)))
    server.clock.advance(days=1)
    visit(page, "/compete")
    expect(page.get_by_role("heading", name="No scores yet")).to_be_visible()
    expect(button(page, "Later day")).to_be_disabled()

    button(page, "Earlier day").click()
    expect(names(page)).to_have_text(nicknames)
    button(page, "Later day").click()
    page.get_by_role("radio", name="Seven days").check()
    expect(names(page)).to_have_text(nicknames)


def test_ones_own_row_is_pinned_until_paging_reaches_it(page, server):
    scores = {f"Player {n}": 49 - n // 2 for n in range(24)}
    ana = seed(server, scores | {"Ana": 20, "Last": 11})["Ana"]
    open_as(page, server, ana, "/compete#boards")
    expect(names(page)).to_have_count(11)
    expect(own_row(page)).to_have_text("25AnaYou20")
    expect(page.get_by_text("You beat 1 of 25 other players.")).to_be_visible()
    expect(page.locator(".chart li", has_text="You: 20")).to_have_count(1)

    button(page, "Show more").click()
    ranks = [str(n // 2 * 2 + 1) for n in range(24)] + ["25", "26"]
    expect(page.locator(".leaderboard-rank")).to_have_text(ranks)
    expect(own_row(page)).to_have_count(1)
    expect(button(page, "Show more")).to_be_hidden()


def test_a_cached_page_hides_neither_a_new_score_nor_a_new_name(page, server):
    summary = f"/api/v1/boards/summary/{server.clock.day}"

    def freeze(path):
        cached = page.request.get(path).json()
        page.route(f"**{path}", lambda route: route.fulfill(json=cached))

    freeze(summary)
    open_as_ana(page, server)
    roll(page, left=3)
    score = bank(page)
    link(page, "See the boards").click()
    expect(own_row(page)).to_have_text(f"1AnaYou{score}")
    expect(page.get_by_text("1 player finished.")).to_be_visible()

    freeze(summary)
    page.reload()
    expect(own_row(page)).to_be_visible()
    change_nickname(visit(page.context.new_page(), "/me"), "Annie")
    expect(names(page)).to_have_text(["Annie"])


def test_a_finish_is_ranked_at_once_on_boards_that_were_cached_before_it(page, server):
    ana = new_account(server.hall, "Ana")
    give_score(server.hall, ana.player, server.clock.day - timedelta(days=1), 49)
    seed(server, {f"Player {n}": 50 for n in range(12)})  # More than a day can score.
    summary = f"/api/v1/boards/summary/{server.clock.day}"
    cached = page.request.get(summary).json()
    page.route(f"**{summary}", lambda route: route.fulfill(json=cached))
    open_as(page, server, ana)
    roll(page, left=3)
    score = bank(page)
    link(page, "See the boards").click()
    expect(own_row(page)).to_have_text(f"13AnaYou{score}")
    page.get_by_role("radio", name="Seven days").check()
    expect(own_row(page)).to_have_text(f"1AnaYou{49 + score}")
    expect(page.locator(".leaderboard-rank")).to_have_text(["1"] + ["2"] * 10)


def test_a_barred_account_that_finishes_is_shown_on_no_board(page, server):
    ana = new_account(server.hall, "Ana")
    seed(server, {"Bo": 30})
    bars.bar(server.hall, ana.player.key)
    open_as(page, server, ana)
    roll(page, left=3)
    bank(page)
    link(page, "See the boards").click()
    expect(page.get_by_role("heading", name="You scored")).to_be_visible()
    expect(names(page)).to_have_text(["Bo"])


def test_a_closed_day_shows_the_best_score_that_the_server_would_have_given(page, server):
    play_today(server.hall, new_account(server.hall, "Bo").player)
    day_seed = deals.seed_of(server.hall, server.clock.day)
    holds = [hold for size in range(4) for hold in combinations(range(4), size)]
    lines = (line for length in range(4) for line in product(holds, repeat=length))
    best = max(show_turn(day_seed, make_choices(line, bank=True)).score for line in lines)

    server.clock.advance(days=1)
    visit(page, "/compete")
    button(page, "Earlier day").click()
    expect(page.locator(".turn-log b").last).to_have_text(str(best))
