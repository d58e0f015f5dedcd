import pytest

from tests.promises.links import SHOWS, broken_links, missing_pages, not_shown, stranger_at
from tests.promises.releases import RELEASES, VERSIONS, released

# The latest release's links include all of the earlier ones'.
EARLIER = [pytest.param(each, marks=pytest.mark.prove) for each in VERSIONS[:-1]]
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("version", [*EARLIER, VERSIONS[-1]])]


@pytest.fixture
def facts(version):
    return released(version, "embedded/facts")


@pytest.fixture
def page(browser, version, facts):
    with stranger_at(browser, RELEASES / version / "embedded", facts) as page:
        yield page


def test_released_pages_and_links_still_open(page, version, facts):
    promised = released(version, "links")
    assert missing_pages(page, promised["paths"]) == []
    assert list(broken_links(page, promised["links"], facts)) == []


def test_a_lost_page_and_a_link_read_differently_are_noticed(page):
    assert missing_pages(page, ["/rules", "/regulations"]) == ["/regulations"]
    assert not_shown(page, "/review#5565", ['img "5 5 6 5"']) == []
    assert not_shown(page, "/review#5565", SHOWS["/review#5566"], timeout_ms=500)
