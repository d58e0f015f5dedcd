"""A player's window in any WebDriver browser, and the probe that its pages carry."""

import os
import re
import shutil

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait

from dicehall.backends.embedded.pages import CLIENT
from tests.support.browser import SHIFT_DATE, TIMEOUT_MS

_NOTE_ERRORS = """
const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
addEventListener("error", (event) => note(`${event.message} in ${event.filename}`));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.violatedDirective}`));
"""

_FIND = """
const [selector, pattern] = arguments;
const words = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();
return [...document.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible" &&
  !element.matches(":disabled, [aria-disabled=true]") && new RegExp(pattern).test(words(element)));
"""
_CLEAR_OF_THE_TABS = "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })"
_IS_STILL = """return document.getAnimations().every((each) =>
  each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)


def probed_client(folder, clock):
    """A copy of the client whose pages keep the clock's date and note their uncaught errors.

    WebKit's driver can neither run a script ahead of a page's own nor report its errors.
    """
    shutil.copytree(CLIENT, folder)
    shift = f"({SHIFT_DATE})({round(1000 * clock.lead)});"
    (folder / "probe.js").write_text(f"{{ {shift} {_NOTE_ERRORS} }}")
    for page in folder.rglob("*.html"):
        probe = b'<head><script src="/probe.js"></script>'
        page.write_bytes(page.read_bytes().replace(b"<head>", probe, 1))
    return folder


class Window:
    """Each step waits until it can be taken. Patterns are regular expressions."""

    def __init__(self, driver, url, album):
        self.driver, self._url, self._album = driver, url, album

    def visit(self, path):
        self.driver.get(self._url + path)
        self.find("html[data-ready]")

    def reload(self):
        self.driver.refresh()
        self.find("html[data-ready]")

    def look(self, selector, pattern=""):
        """The first such element that is shown and enabled right now, if any."""
        return self.driver.execute_script(_FIND, selector, pattern)

    def find(self, selector, pattern=""):
        return self.until(lambda: self.look(selector, pattern), f"no {selector} /{pattern}/")

    def press(self, pattern, selector=":is(button, a, label)"):
        def click():
            if control := self.look(selector, pattern):
                self.driver.execute_script(_CLEAR_OF_THE_TABS, control)
                control.click()
            return control

        self.until(click, f"no {selector} /{pattern}/ to press")

    def fill(self, label, text):
        field = self.driver.execute_script("return arguments[0].control", self.find("label", label))
        field.clear()
        field.send_keys(text)

    def read(self, selector, pattern):
        """Waits for such an element's text to match, and gives the match."""
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"

        def search():
            return re.search(pattern, "\n".join(self.driver.execute_script(script, selector)))

        return self.until(search, f"no {selector} reads /{pattern}/")

    def until(self, condition, failure):
        # These browsers draw every animation, without a graphics card.
        wait = WebDriverWait(self.driver, 3 * TIMEOUT_MS / 1000, 0.1, _NOT_YET)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            page = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"{failure} on {self.driver.current_url}:\n{page}") from None

    def photograph(self, name):
        # Only on request: WebKit's driver sometimes leaves one unanswered until it is sent again.
        if not os.environ.get("SCREENSHOTS"):
            return
        self.until(lambda: self.driver.execute_script(_IS_STILL), "an animation never ends")
        self.driver.save_screenshot(self._album / f"{name}.png")

    def errors(self):
        return self.driver.execute_script("return sessionStorage.errors ?? ''").splitlines()
