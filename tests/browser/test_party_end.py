"""The end of a party on a phone: the podium, the reviews, the check of the dice and Play again."""

import re
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser import pictures
from tests.browser.friends import button, call, heading, wake
from tests.browser.parties import Party
from tests.browser.party_ends import expect_checked, tied_at_four_throws, tied_at_knucklebones
from tests.parties import support
from tests.support.browser import block_sockets, visit
from tests.support.people import ok

COUNT_CONFETTI = """window.scraps = 0;
new MutationObserver((changes) => {
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  scraps += added.filter(({ className }) => className === "confetti").length;
}).observe(document, { childList: true, subtree: true });"""


def link(page, name):
    return page.get_by_role("link", name=name)


def finished(server, **settings):
    party = Party(server, size=2, rounds=3, **settings)
    party.play_rounds()
    return party


def arrives_at_another(page, party):
    """Waits for the lobby of another party, and gives that party as this browser sees it."""
    expect(heading(page, re.compile("^(Gather your players|You're in)$"))).to_be_visible()
    assert party.id not in page.url
    return call(page, "GET", f"/parties/{page.url.rpartition('/')[2]}")


def tamper(page, address, change):
    def answer(route):
        body = route.fetch(headers=route.request.all_headers() | {"if-none-match": ""}).json()
        change(body)
        route.fulfill(json=body)

    page.route(address, answer)


def test_a_tie_is_rolled_off_and_one_tap_follows_the_host(page, server):
    party = tied_at_four_throws(server)
    party.play_rounds()
    party.open_as(page, party.people[4])

    expect(heading(page, "Chloé wins the party")).to_be_visible()
    expect(page.get_by_text("You came joint 2nd of 6.", exact=True)).to_be_visible()
    expect(page.locator(".podium li")).to_contain_text(["Chloé", "Ana", "MAXIMILIAN"])
    expect(page.locator(".party-tie").last.locator("li")).to_have_text(
        ["Chloé 20 points", "Ana 13 points"]
    )
    expect_checked(page, "everyone's dice")

    following = support.open_party(party.host, after=party.id)
    link(page, "Join the next party").click()
    joined = arrives_at_another(page, party)
    assert (joined["id"], joined["you"]) == (following, 0)


@pytest.mark.prove
def test_only_the_winner_gets_confetti_and_only_once(new_page, server):
    party = tied_at_four_throws(server)
    party.play_rounds()

    def scraps(page, person):
        expect_checked(party.open_as(page, person))
        return page.evaluate("scraps")

    winner, loser = (new_page(reduced_motion="no-preference") for _ in range(2))
    for page in (winner, loser):
        page.add_init_script(COUNT_CONFETTI)
    assert scraps(winner, party.people[2]) > 0
    expect(heading(winner, "You won the party!")).to_be_visible()
    assert scraps(winner, party.people[2]) == scraps(loser, party.host) == 0


@pytest.mark.prove
@pytest.mark.parametrize(
    ("game", "review"), [("four-throws", "/review#"), ("knucklebones", "/knucklebones/review#")]
)
def test_each_round_leads_to_its_review_and_back(page, server, game, review):
    party = finished(server, game=game)
    party.open_as(page, party.people[1])
    expect(link(page, "Round")).to_have_count(3)
    link(page, "Round 2").click()
    expect(page.get_by_text(re.compile("accuracy", re.IGNORECASE)).first).to_be_visible()
    assert review in page.url
    button(page, "Back").first.click()
    expect(link(page, "Round 2")).to_be_visible()


@pytest.mark.prove
def test_skill_is_said_to_break_a_tie_in_knucklebones(page, server):
    party = tied_at_knucklebones(server)
    first, second, *_ = sorted(party.read()["players"], key=lambda each: each["rank"])
    visit(page, party.path)
    why = "joined first" if first["cost"] == second["cost"] else "made the better choices"
    expect(
        page.get_by_text(re.compile(f"tie at 1 point.*{first['nickname']}.*{why}"))
    ).to_be_visible()
    lines = page.locator(".party-tie li")
    expect(lines).to_contain_text([first["nickname"], second["nickname"]])
    higher, lower = (float(re.search(r"([\d.]+)%", text)[1]) for text in lines.all_inner_texts())
    assert (higher > lower) == (first["cost"] < second["cost"])
    expect_checked(page, "the dice at the last top table")


@pytest.mark.prove
def test_my_row_covers_no_other_in_the_final_standings(page, server):
    party = Party(server, size=5, rounds=3)
    last = max(party.play_rounds()["players"], key=lambda player: player["rank"])
    expect_checked(party.open_as(page, party.people[last["seat"]]))
    first, mine = (
        page.locator(f".party-standings tbody tr{each}")
        for each in (":first-child", "[aria-current]")
    )
    assert mine.bounding_box()["y"] > first.bounding_box()["y"]


@pytest.mark.prove
def test_a_removed_opponent_is_named_nowhere(page, server):
    party = finished(server, game="knucklebones")
    ok(support.vacate(party.host, party.id, 1))
    party.open_as(page, party.host)
    expect(link(page, "Against Player 2")).to_have_count(3)
    assert not re.search(r"\bBo\b", page.locator("main").inner_html())


@pytest.mark.prove
def test_the_share_has_the_podium_and_my_place(page, server):
    party = tied_at_four_throws(server)
    party.play_rounds()
    page.add_init_script(pictures.SHEET + pictures.LETTERING)
    party.open_as(page, party.people[1])
    assert pictures.size_of(pictures.open_picture(page)) == (1080, 1080)
    drawn = {line["text"] for line in page.evaluate("lettering")}
    assert {"I came 6th of 6.", "Chloé", "Ana", "57 points"} <= drawn
    pictures.press(page, "Share")
    page.wait_for_function("() => shares.length")
    assert "I came 6th of 6.\n🥇 Chloé · 57 points\n🥈 Ana" in page.evaluate("shares[0].text")


@pytest.mark.prove
@pytest.mark.parametrize(
    ("game", "address", "dice"),
    [
        ("four-throws", "**/rounds/2", lambda body: body["players"][1]["turn"]["throws"][0]),
        ("knucklebones", "**/api/v1/matches/*", lambda body: body["table"]["dice"]),
    ],
)
def test_tampered_dice_fail_the_check(page, server, game, address, dice):
    party = finished(server, game=game)

    def spoil(body):
        # The last die, since an earlier one would change which drops are legal.
        dice(body)[-1] = 7 - dice(body)[-1]

    tamper(page, address, spoil)
    party.open_as(page, party.host)
    expect(page.get_by_text("Check failed: the dice that were dealt")).to_be_visible()
    page.unroute_all(behavior="wait")


@pytest.mark.prove
def test_the_seed_must_fit_the_commitment_that_was_seen_first(page, server):
    party = Party(server, size=2, rounds=3)
    promised = sha256(b"another seed").hexdigest()
    block_sockets(page)
    tamper(page, f"**/parties/{party.id}", lambda body: body.update(commitment=promised))
    party.open_as(page, party.people[1])
    page.wait_for_function("(text) => JSON.stringify(localStorage).includes(text)", arg=promised)
    page.goto("about:blank")
    page.unroute_all(behavior="wait")
    party.play_rounds()
    visit(page, party.path)
    expect(page.get_by_text("not the one that the server promised")).to_be_visible()
    expect(page.get_by_text(promised)).to_be_visible()


@pytest.mark.prove
def test_the_podium_stands_when_the_rounds_fail_to_load(page, server):
    party = finished(server)
    page.route("**/rounds/*", lambda route: route.abort())
    party.open_as(page, party.host)
    expect(heading(page, "The rounds didn't load")).to_be_visible()
    expect(page.locator(".podium li")).to_have_count(2)
    page.unroute_all()
    button(page, "Try again").click()
    expect_checked(page)


@pytest.mark.prove
@pytest.mark.parametrize(
    ("host_plays", "action", "game"),
    [(True, "Play again", "four-throws"), (False, "Play Knucklebones next", "knucklebones")],
)
def test_a_double_tap_opens_one_party_in_which_the_host_has_the_same_part(
    page, server, host_plays, action, game
):
    party = finished(server, host_plays=host_plays)
    button(party.open_as(page, party.host), action).dblclick()
    opened = arrives_at_another(page, party)
    assert (opened["game"], opened["rounds"]) == (game, 3)
    assert opened["you"] == (0 if host_plays else None)
    assert party.read()["next"] == opened["id"]
    assert len(call(page, "GET", "/me/parties")["parties"]) == 2

    page.go_back()
    wake(page)
    link(page, "Go to the next party").click()
    assert arrives_at_another(page, party)["id"] == opened["id"]


@pytest.mark.prove
def test_without_a_host_a_player_opens_their_own(page, server):
    party = Party(server, size=2)
    party.play_rounds(1)
    ok(support.finish(party.host, party.id))
    button(party.open_as(page, party.people[1]), "Open my own party").dblclick()
    opened = arrives_at_another(page, party)
    assert (opened["host"], opened["you"], opened["rounds"]) == (True, 0, 5)
    assert len(call(page, "GET", "/me/parties")["parties"]) == 2
