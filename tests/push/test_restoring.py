"""A restore sends no push a second time."""

import pytest

from dicehall.services import uptime
from tests.backends import NAMES
from tests.push.support import give_turn, subscribe, told, wait


@pytest.mark.parametrize("host", NAMES, indirect=True)
def test_neither_a_push_that_was_waiting_nor_a_warning_comes_again(host, service, clock):
    ana, bo = (host.visitor().as_guest(name) for name in ("Ana", "Bo"))
    device = subscribe(bo, service)
    give_turn(ana, bo)
    backup = host.back_up()
    clock.advance(minutes=1)
    told(bo.backend, device)
    clock.advance(days=6)
    uptime.confirm_clock(host.hall)
    bo.backend.upkeep()
    sent = told(bo.backend, device)
    assert sent == ["Your turn against Ana", "Under a day left to play"]
    host.restore(backup)
    wait(bo.backend, clock, minutes=1)
    assert told(bo.backend, device) == sent
