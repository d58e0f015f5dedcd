"""The built client, uploaded and read back through the edge's functions, beside `Pages`."""

import asyncio
import gzip

import boto3
import httpx
import pytest

from dicehall.backends.embedded.pages import CLIENT, IMMUTABLE, Pages
from infra.deploy.upload import publish, read_client
from tests.backends import ORIGIN
from tests.infra.account import new_site
from tests.infra.edge import VIEWER_IP, Edge, bucket_origin

ODD_PATHS = [
    *("/", "/index", "/rules/", "/rules//", "/RULES", "/rules?x=1.2", "/rules/more", "/rules.js"),
    *("/m", "/m/", "/m/abc", "/m/a.b", "/m/abc/def/", "/mm", "/icons", "/icons/", "/assets"),
    *("/c", "/c/", "/c/abc", "/c/a.b", "/c/abc/def/", "/cc", "/club", "/clubs/"),
    *("/p", "/p/", "/p/abc", "/p/a.b", "/p/abc/def/", "/pp", "/party"),
    *(
        "/favicon.ico",
        "/.env",
        "/constructor",
        "/index.html.br",
        "/%C3%A9",
        "/a,b",
        "/" + "x" * 999,
    ),
]


@pytest.fixture(scope="module")
def client():
    return read_client(CLIENT)


@pytest.fixture(scope="module")
def site(account, node, client):
    outputs = new_site() | {"Url": ORIGIN}
    publish(boto3.Session(), client, outputs)
    edge = Edge(
        node, client.site_files, {"client": bucket_origin(boto3.client("s3"), outputs["Bucket"])}
    )
    return httpx.Client(transport=edge, base_url=ORIGIN, headers={"Accept-Encoding": "identity"})


def embedded(path):
    async def ask():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(Pages(directory=CLIENT))
        ) as http:
            return await http.get(ORIGIN + path, headers={"Accept-Encoding": "identity"})

    return asyncio.run(ask())


def seen(answer):
    return answer.status_code, answer.headers["content-type"], answer.content


@pytest.mark.prove
def test_every_path_gets_what_the_embedded_server_gives(site, client):
    files = [*client.site_files.split(","), *(f"/{key}" for key in client.assets[::30])]
    files = [path for path in files if not path.endswith((".br", ".gz", "/404.html"))]
    for path in *ODD_PATHS, *files, *(path.removesuffix(".html") for path in files):
        assert seen(site.get(path)) == seen(embedded(path)), path


def test_an_unknown_path_gets_the_404_page_whichever_uri_the_way_back_is_shown(site):
    for path in "/nowhere", "/404.html":
        answer = site.get(path)
        assert (answer.status_code, answer.content) == (404, embedded("/404.html").content)


def test_preview_pictures_have_whole_addresses(site):
    assert f'content="{ORIGIN}/cards/' in site.get("/m/abc").text


def test_browsers_keep_assets_for_good_small_pictures_for_a_day_and_nothing_else(site, client):
    assert site.get(f"/{client.assets[0]}").headers["cache-control"] == IMMUTABLE
    for path in client.site_files.split(","):
        is_picture = path.startswith(("/avatars/", "/icons/"))
        kept = "public, max-age=86400" if is_picture else "max-age=0"
        assert kept in site.head(path).headers["cache-control"], path


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("GZIP", "gzip"),
        ("br; q=0.0, gzip;q=0.5", "gzip"),
        ("br;q=0, gzip;q=0", None),
        ("brotli", None),
        ("", None),
    ],
)
def test_an_asset_comes_as_compressed_as_the_browser_allows(site, client, accepted, encoding):
    key = next(key for key in client.assets if key.endswith(".js"))
    with site.stream("GET", f"/{key}", headers={"Accept-Encoding": accepted}) as answer:
        body = b"".join(answer.iter_raw())
    assert answer.headers.get("content-encoding") == encoding
    assert answer.headers["content-type"] == "text/javascript; charset=utf-8"
    expected = (CLIENT / (f"{key}.br" if encoding == "br" else key)).read_bytes()
    assert (gzip.decompress(body) if encoding == "gzip" else body) == expected


@pytest.mark.parametrize(
    ("path", "has_cookie"),
    [
        ("/boards/daily/2027-03-01", False),
        ("/boards/daily/2027-03-01/spread", False),
        ("/boards/summary/2027-03-01", False),
        ("/daily/2027-03-01/proof", False),
        ("/boards/daily/2027-03-01/me", True),
    ],
)
def test_the_api_learns_the_true_viewer_and_cached_routes_get_no_cookie(node, path, has_cookie):
    echo = httpx.MockTransport(lambda request: httpx.Response(200, json=dict(request.headers)))
    claims = {"x-dicehall-viewer-ip": "203.0.113.9", "x-dicehall-viewer-host": "other.example"}
    http = httpx.Client(transport=Edge(node, "", {"api": echo}), base_url=ORIGIN)
    arrived = http.get(f"/api/v1{path}", headers=claims | {"cookie": "a=b"}).json()
    assert arrived["x-dicehall-viewer-ip"] == VIEWER_IP
    assert f"https://{arrived['x-dicehall-viewer-host']}" == ORIGIN
    assert ("cookie" in arrived) == has_cookie
