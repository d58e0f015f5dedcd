"""A restore lets no blocked player back."""

from tests.backends import on_both_hosts
from tests.matches.support import awaiting, block, blocked_by, offer, offered
from tests.support.people import ok, refused
from tests.support.rivals import become_rivals


@on_both_hosts
def test_a_block_is_carried_over_and_declines_the_restored_offers(host):
    ana, bo = map(host.account, ["Ana", "Bo"])
    become_rivals(ana, bo)
    waiting = offered(bo, ana)
    backup = host.back_up()
    newcomer = host.account("Cy")
    become_rivals(ana, newcomer)
    for each in bo, newcomer:
        ok(block(ana, each), 204)
    assert "blocks (1)" in host.restore(backup)
    ana, bo = map(host.account, ["Ana", "Bo"])
    assert (blocked_by(ana), awaiting(ana, "offers")) == ([bo.id], [])
    assert bo.match(waiting)["declined"]
    refused(offer(bo, ana), 404, "not_found")
