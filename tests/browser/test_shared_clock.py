from tests.support.browser import visit


def test_every_browser_begins_at_the_servers_time_and_not_the_real_one(new_page, clock):
    for _ in range(2):
        page = visit(new_page(), "/rules")
        dates = page.evaluate("[new Date(), new Date(Date.now())].map((d) => d.toISOString())")
        assert [date[:13] for date in dates] == [f"{clock.day}T12"] * 2
