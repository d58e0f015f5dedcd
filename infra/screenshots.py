"""Takes the README's screenshots. After `make setup`: `python -m infra.screenshots`."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from tests.browser.clubs import busy_club
from tests.browser.screens import show
from tests.support.browser import Visitors, open_chromium
from tests.support.clock import NOON, Clock
from tests.support.live import live_server

FOLDER = Path(__file__).parents[1] / "docs/screenshots"


def _keep(page: Page, name: str) -> None:
    page.screenshot(path=FOLDER / f"{name}.jpg", quality=82, animations="disabled")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        live_server(Path(folder), Clock(NOON, ticking=True)) as server,
        open_chromium() as browser,
        Visitors(browser, server.url, server.clock) as visitors,
    ):
        phone = partial(visitors.new_page, "phone", color_scheme="dark", device_scale_factor=1.5)
        _keep(show(phone(), "daily, finished"), "verdict")
        _keep(show(phone(), "puzzle, missed"), "puzzle")

        page = phone()
        show(page, "practice, coached").get_by_role("button", name="Die 4:").tap()
        _keep(page, "four-throws")
        show(page, "ladder, mid-game").locator(".toast p").wait_for()
        page.locator(".toast p").wait_for(state="hidden")
        _keep(page, "knucklebones")
        _keep(show(phone(), "ladder, prizes earned"), "win")

        club = busy_club(server, size=4, name="The Office")
        page = club.open(phone(), "Bo")
        page.reload(wait_until="networkidle")
        _keep(page, "club")


if __name__ == "__main__":
    main()
