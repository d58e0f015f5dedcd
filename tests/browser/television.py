"""A party on a television: each of its scenes in turn, and what may be wrong with one."""

from playwright.sync_api import expect

from tests.browser.parties import drop
from tests.parties import support
from tests.support.browser import visit
from tests.support.people import ok

SCREENS = [(1920, 1080), (1280, 720), (3840, 2160), (1024, 768), (1366, 625)]
LEAST_TEXT = 22
"""In pixels of a screen of 1920 by 1080. Other screens are in proportion."""

_FAULTS = """async (least) => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
  const faults = new Set();
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
  const scale = Math.min(innerWidth / 1920, innerHeight / 1080);
  const within = (inner, box) => {
    const outer = box.getBoundingClientRect();
    return inner.left > outer.left - 2 && inner.right < outer.right + 2 &&
      inner.top > outer.top - 2 && inner.bottom < outer.bottom + 2;
  };
  const BOXES = ".tv-hand, .tv-fitted li, .tv-table, .tv-card, .tv-felt, .tv-now, .tv";
  for (const element of document.querySelectorAll(".tv *:not(svg *, .unseen, .debris *)")) {
    if (!element.checkVisibility({ opacityProperty: true })) continue;
    const text = [...element.childNodes].some((node) => node.data?.trim()) && element.textContent;
    if (!text && !element.matches(".die, .avatar, .qr-code, .board")) continue;
    const name = text || element.getAttribute("class");
    const size = parseFloat(getComputedStyle(element).fontSize) / scale;
    if (text && size < least) faults.add(`"${name}" is ${size.toFixed(1)} px`);
    const drawn = element.getBoundingClientRect();
    for (let box = element; (box = box.parentElement.closest(BOXES)); ) {
      if (!within(drawn, box)) faults.add(`"${name}" is outside "${box.className}"`);
    }
    const clips = getComputedStyle(element).overflow !== "visible";
    const more = element.scrollWidth > element.clientWidth + 1 ||
      element.scrollHeight > element.clientHeight + size * scale / 2;
    const narrowed = element.matches(".tv-name bdi");
    if (narrowed ? !within(drawn, element.parentElement) : text && clips && more) {
      faults.add(`"${name}" is cut off`);
    }
  }
  return [...faults];
}"""


def switch_on(new_page, party, **options):
    page = new_page("desktop", viewport={"width": 1920, "height": 1080}, **options)
    return visit(page, f"{party.path}#screen")


def expect_scene(page, scene):
    expect(page.locator(f".tv[data-scene={scene}]")).to_be_visible()


def faults_on_each_screen(page):
    faults = []
    for width, height in reversed(SCREENS):
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {each}" for each in page.evaluate(_FAULTS, LEAST_TEXT)]
    return faults


def scenes(page, party):
    """Plays a party of two rounds, and stops at each scene that the television has reached."""
    expect(page.locator(".tv-faces li")).to_have_count(len(party.people))
    yield "lobby"

    tables = party.begin()["tables"]
    expect_scene(page, "playing")
    if tables:
        _play_some_games(page, party, tables)
    else:
        _play_some_turns(page, party)
    yield "round"

    party.play()
    party.play_rounds(1)
    expect_scene(page, "between")
    yield "standings"

    ok(support.finish(party.host, party.id))
    expect(page.locator(".podium")).to_be_visible()
    yield "podium"


def _play_some_turns(page, party):
    for at, person in enumerate(party.people):
        for throws in range(1, at % 3 + 1):
            ok(support.throw(person, party.id, 1, [[0, 1]] * throws))
    ok(support.bank(party.host, party.id, 1))
    expect(page.locator(".tv-hand.banked")).to_have_count(1)


def _play_some_games(page, party, tables):
    by_seat = {support.read(each, party.id)["you"]: each for each in party.people}
    for table in tables[2::2]:
        ok(by_seat[table["seats"][1]].act(table["match"], "resign"))
    pair = [by_seat[seat] for seat in tables[0]["seats"]]
    match = pair[0].match(tables[0]["match"])
    for _ in range(9):
        match = drop(pair[match["table"]["to_move"]], match)
    dice = sum(len(column) for tray in match["table"]["trays"] for column in tray)
    expect(page.locator(".tv-table").first.locator(".placed")).to_have_count(dice)
