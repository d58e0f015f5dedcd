"""Short cuts for the tests of Compete and its neighbours."""

from dicehall.daily import attempts
from tests.support.browser import visit
from tests.support.players import new_account

ATTEMPT = "**/api/v1/daily/*/attempt*"


def open_as(page, server, account, path="/compete"):
    cookie = {"name": "dicehall", "value": account.cookie.token, "url": server.url}
    page.context.add_cookies([cookie])
    return visit(page, path)


def open_as_ana(page, server, path="/compete"):
    ana = new_account(server.hall, "Ana")
    open_as(page, server, ana, path)
    return ana


def stored_attempt(server, account, day=None):
    return attempts.read(server.hall, account.player, day or server.clock.day)


def faces_on(page):
    dice = page.locator(".turn-dice .die").all()
    return [int(each.get_attribute("data-face")) for each in dice]


def api_calls(page):
    """A list that grows with each request to the API, as `GET /me`."""
    calls = []

    def note(request):
        _, in_api, path = request.url.partition("/api/v1")
        if in_api:
            calls.append(f"{request.method} {path.partition('?')[0]}")

    page.on("request", note)
    return calls


def lose_answer(route):
    """The server gets the request, and the browser never hears back."""
    route.fetch()
    route.abort()
