import httpx
import pytest

from dicehall.accounts.limits import guest_limits
from dicehall.backends.embedded.pages import CLIENT
from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.site import Site
from dicehall.services.rate_limits import RateWindow
from tests.backends.embedded.backend import AsgiTransport

GUEST = {"nickname": "Bo"}


@pytest.fixture
def connect(hall):
    def client(ip="127.0.0.1", **settings):
        transport = AsgiTransport(Site(hall, Settings(**settings)), ip)
        return httpx.Client(transport=transport, base_url="http://192.0.2.5:8000")

    return client


def test_each_route_gets_its_own_page(connect):
    http = connect()
    for path, name in {
        "/": "index",
        "/rules": "rules",
        "/rules/": "rules",
        "/knucklebones": "knucklebones",
        "/knucklebones/help": "knucklebones/help",
        "/m/any.thing": "m",
        "/c/any.thing": "c",
        "/p/any.thing": "p",
    }.items():
        page = http.get(path)
        title = (CLIENT / f"{name}.html").read_text().partition("</title>")[0]
        assert (page.status_code, page.text[: len(title)]) == (200, title)
        assert page.headers["content-security-policy"].startswith("default-src 'self';")
        assert 'content="http://192.0.2.5:8000/cards/' in page.text


def test_other_paths_get_the_not_found_page(connect):
    http = connect()
    for path in (
        "/nothing",
        "/assets/gone.js",
        "/%2e%2e/py.typed",
        "/assets",
        "/%00",
        "/" + "x" * 999,
    ):
        page = http.get(path)
        assert (page.status_code, page.headers["cache-control"]) == (404, "no-cache")
        assert page.headers["content-type"].startswith("text/html")


def test_pages_are_compressed_and_revalidated(connect):
    page = connect().get("/", headers={"accept-encoding": "gzip"})
    assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-cache")
    again = {"accept-encoding": "gzip", "if-none-match": page.headers["etag"]}
    assert connect().get("/", headers=again).status_code == 304


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, br", "br"), ("br;q=0, gzip;q=0.5", "gzip"), ("identity", None)],
)
def test_hashed_assets_are_immutable_and_precompressed(connect, accepted, encoding):
    script = next(CLIENT.glob("assets/index-*.js"))
    answer = connect().head(f"/assets/{script.name}", headers={"accept-encoding": accepted})
    assert answer.headers.get("content-encoding") == encoding
    assert "immutable" in answer.headers["cache-control"]
    assert answer.headers["content-type"].startswith("text/javascript")


def test_on_plain_http_the_cookie_is_one_that_browsers_will_keep(connect):
    answer = connect().post(
        "/api/v1/auth/guest", json=GUEST, headers={"origin": "http://192.0.2.5:8000"}
    )
    assert answer.headers["set-cookie"].startswith("dicehall=")
    assert "Secure" not in answer.headers["set-cookie"]


def test_behind_a_tls_proxy_the_public_url_is_the_origin(connect):
    http = connect(public_url="HTTPS://Dice.Example:443/")
    answer = http.post("/api/v1/auth/guest", json=GUEST, headers={"origin": "https://dice.example"})
    assert answer.headers["set-cookie"].startswith("__Host-dicehall=")
    assert "strict-transport-security" in answer.headers
    assert 'content="https://dice.example/cards/' in http.get("/").text


@pytest.mark.parametrize(
    ("peer", "counted"), [("10.0.0.7", "198.51.100.2"), ("192.0.2.9", "192.0.2.9")]
)
def test_only_a_trusted_proxy_is_believed_about_the_caller(connect, hall, peer, counted):
    forwarded = {"x-forwarded-for": "203.0.113.1, 198.51.100.2"}
    connect(peer, trusted_proxies="10.0.0.0/8, ::1").post(
        "/api/v1/auth/guest", json=GUEST, headers=forwarded
    )
    assert hall.store.get(RateWindow, guest_limits(hall, counted)[0].key).used == 1


def test_the_icon_is_not_fetched_again_for_each_use(connect):
    assert connect().get("/icons/icon.svg").headers["cache-control"] == "public, max-age=86400"


def test_every_avatar_on_offer_is_served_as_a_picture_and_kept_for_a_day(connect):
    http = connect()
    offered = [*http.get("/api/v1/site").json()["avatars"], "computer"]
    assert sorted(offered) == sorted(file.stem for file in (CLIENT / "avatars").glob("*.svg"))
    for name in offered:
        headers = http.get(f"/avatars/{name}.svg").headers
        assert headers["content-type"] == "image/svg+xml"
        assert headers["cache-control"] == "public, max-age=86400"
        assert "default-src 'self'" in headers["content-security-policy"]
