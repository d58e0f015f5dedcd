"""Puts an open page under each condition that players bring, and lists what goes wrong."""

from typing import NamedTuple

from tests.support.browser import CRAMPED, SIZES
from tests.support.translation import translate


class Condition(NamedTuple):
    size: tuple[int, int]
    touch: bool = True
    font: int = 16
    cramped: bool = False
    """There is less room than a game needs, so it may scroll up and down."""


CONDITIONS = {name: Condition(size, touch=name != "desktop") for name, size in SIZES.items()} | {
    name: Condition((width, height), font=font, cramped=True)
    for name, (width, height, font) in CRAMPED.items()
}
SMALLEST_DIE = 24

# Two frames, so that the page has answered the change. Then nothing is halfway through a move.
_SETTLE = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
  }
  return [innerWidth, getComputedStyle(document.documentElement).fontSize];
}"""

_LAYOUT_FAULTS = """([cramped, smallestDie]) => {
  const shown = (selector, within = document) => [...within.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const scrolls = (element) => element !== document.body &&
    (/auto|scroll/.test(getComputedStyle(element).overflow) || scrolls(element.parentElement));
  const { scrollWidth, scrollHeight } = document.documentElement;
  const mustFit = !cramped && document.querySelector(".screen") !== null;
  const overlay = document.querySelector("dialog[open], #menu.open, #menu:popover-open");
  const faults = [];

  if (scrollWidth > innerWidth) faults.push(`the page is ${scrollWidth} wide`);
  if (mustFit && scrollHeight > innerHeight) faults.push(`the game is ${scrollHeight} high`);
  if (overlay?.scrollWidth > overlay?.clientWidth + 1) faults.push("the overlay scrolls sideways");
  for (const die of shown(".board .die:not(.debris *), .turn-dice .die")) {
    if (die.offsetWidth < smallestDie) faults.push(`a die is ${die.offsetWidth} wide`);
  }

  const controls = shown("button, .button", overlay ?? document.querySelector("main"));
  const name = (control) => `"${control.ariaLabel ?? control.textContent}"`;
  scrollTo(0, 0);
  for (const control of controls) {
    const { left, right, bottom } = control.getBoundingClientRect();
    const cutOff = left < -1 || right > innerWidth + 1 || (mustFit && bottom > innerHeight + 1);
    if (cutOff && !scrolls(control.parentElement)) faults.push(`${name(control)} is cut off`);
    if (control.matches(".button") && control.scrollWidth > control.clientWidth + 1) {
      faults.push(`${name(control)} spills out of its button`);
    }
  }
  for (const control of controls) {
    if (getComputedStyle(control).pointerEvents === "none") continue;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top)) faults.push(`${name(control)} is under "${top?.classList}"`);
  }
  scrollTo(0, 0);
  return [...new Set(faults)];
}"""

# Takes each chosen control out of its state for a moment, and names those whose style is the same.
_UNSTYLED_STATES = """() => {
  const DRAWN = ["color", "backgroundColor", "backgroundImage", "border", "borderBottom", "outline",
    "boxShadow", "textDecoration", "fontWeight", "opacity", "content", "display", "visibility",
    "transform", "translate", "fill", "stroke"];
  const look = (control) => {
    for (const animation of control.getAnimations({ subtree: true })) animation.cancel();
    return [control, ...control.querySelectorAll("*")].flatMap((part) =>
      [null, "::before", "::after"].map((pseudo) => {
        const style = getComputedStyle(part, pseudo);
        if (pseudo && style.content === "none") return "";
        return DRAWN.map((property) => style[property]).join();
      })).join();
  };
  return ["ariaPressed", "ariaChecked", "ariaCurrent", "checked"].flatMap((state) =>
    [...document.querySelectorAll("body *")].flatMap((element) => {
      const value = element[state];
      const control = element.closest("label") ?? element;
      if (!value || value === "false" || !control.checkVisibility()) return [];
      const chosen = look(control);
      element[state] = null;
      const unchosen = look(control);
      element[state] = value;
      return chosen === unchosen ? [control.ariaLabel ?? control.textContent] : [];
    }));
}"""


class Sweep:
    """Takes a page opened as `desktop`: a phone would widen its window to fit what overflows."""

    def __init__(self, page):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)

    def impose(self, name):
        (width, height), touch, font, _ = CONDITIONS[name]
        self._devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        self._page.set_viewport_size({"width": width, "height": height})
        assert self._page.evaluate(_SETTLE) == [width, f"{font}px"]
        return self._page

    def layout_faults(self, names=CONDITIONS):
        return [f"{name}: {fault}" for name in names for fault in self._faults_under(name)]

    def all_faults(self):
        """Leaves the page translated, at a phone's size."""
        return self.layout_faults() + self._forced_colour_faults() + self._translation_faults()

    def _faults_under(self, name):
        return self.impose(name).evaluate(_LAYOUT_FAULTS, [CONDITIONS[name].cramped, SMALLEST_DIE])

    def _forced_colour_faults(self):
        told_by_markup = self.impose("small").evaluate(_UNSTYLED_STATES)  # Such as by an icon.
        self._page.emulate_media(forced_colors="active")
        faults = self._faults_under("small")
        lost = set(self._page.evaluate(_UNSTYLED_STATES)) - set(told_by_markup)
        faults += [f'nothing shows that "{name}" is chosen' for name in sorted(lost)]
        self._page.emulate_media(forced_colors="none")
        return [f"forced colours: {fault}" for fault in faults]

    def _translation_faults(self):
        translate(self._page, mark="")
        return [f"translated, {fault}" for fault in self.layout_faults(["small", "phone"])]
