"""Takes the README's screenshots. After `make test`: `python -m infra.screenshots`."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tests.browser.clubs import busy_club
from tests.browser.parties import Party, guest
from tests.browser.screens import show
from tests.browser.television import switch_on
from tests.support.browser import Visitors, open_chromium, visit
from tests.support.clock import NOON, Clock
from tests.support.live import LiveServer, live_server
from tests.support.people import Person, ok

FOLDER = Path(__file__).parents[1] / "docs/screenshots"
FRIENDS = {"Bo": "bear", "Chloé": "octopus", "Jamal": "frog", "Mei": "panda", "Oskar": "penguin"}


def _keep(page: Page, name: str) -> None:
    page.screenshot(path=FOLDER / f"{name}.jpg", quality=82, animations="disabled")


def _with_avatar(person: Person, avatar: str) -> Person:
    ok(person.request("PATCH", "/me", {"avatar": avatar}))
    return person


def _play(match_id: str, people: list[Person], drops: int) -> None:
    """Spreads each player's dice over the columns."""
    table = people[0].match(match_id)["table"]
    for _ in range(drops):
        tray = table["trays"][table["to_move"]]
        so_far = [*table["drops"], tray.index(min(tray, key=len))]
        table = ok(people[table["to_move"]].move(match_id, drops=so_far))["table"]


def _alone(phone: partial[Page]) -> None:
    _keep(show(phone(), "daily, finished"), "verdict")
    _keep(show(phone(), "puzzle, missed"), "puzzle")

    page = phone()
    show(page, "practice, coached").get_by_role("button", name="Die 4:").tap()
    _keep(page, "four-throws")
    show(page, "ladder, mid-game").locator(".toast p").wait_for()
    page.locator(".toast p").wait_for(state="hidden")
    _keep(page, "knucklebones")
    _keep(show(phone(), "ladder, prizes earned"), "win")


def _together(phone: partial[Page], visitors: Visitors, server: LiveServer) -> None:
    page = busy_club(server, size=4, name="The Office").open(phone(), "Bo")
    page.reload(wait_until="networkidle")
    _keep(page, "club")

    party = Party(server, "knucklebones", size=1)
    ana = _with_avatar(party.host, "hare")
    friends = [_with_avatar(guest(server, name), avatar) for name, avatar in FRIENDS.items()]
    for friend, drops in zip(friends, (7, 9, 5, 8), strict=False):
        match_id = friend.open_match("knucklebones")
        ok(ana.act(match_id, "join"))
        _play(match_id, [friend, ana], drops)
    page = visit(party.open_as(phone(), ana), "/friends")
    page.locator(".match-group").first.wait_for()
    _keep(page, "friends")

    for friend in friends:
        party.seat(friend)
    party.open_as(page, ana).locator(".qr-code").wait_for()
    _keep(page, "party")

    party.play_rounds(1)
    for table, drops in zip(party.begin()["tables"], (12, 9, 11), strict=True):
        _play(table["match"], [party.people[seat] for seat in table["seats"]], drops)
    page = switch_on(visitors.new_page, party, color_scheme="dark")
    page.locator(".tv-table").nth(2).locator(".placed").first.wait_for()
    _keep(page, "television")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        live_server(Path(folder), Clock(NOON, ticking=True)) as server,
        open_chromium() as browser,
        Visitors(browser, server.url, server.clock) as visitors,
    ):
        phone = partial(visitors.new_page, "phone", color_scheme="dark", device_scale_factor=1.5)
        _alone(phone)
        _together(phone, visitors, server)


if __name__ == "__main__":
    main()
