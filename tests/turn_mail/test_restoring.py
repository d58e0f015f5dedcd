"""What a restore must not undo of turn emails."""

from tests.backends import on_both_hosts
from tests.turn_mail.support import ask_for_mail, challenge, mailed_after, wants_mail


@on_both_hosts
def test_whoever_has_stopped_them_stays_stopped_and_nobody_is_mailed_twice(host, clock):
    ana, bo = (ask_for_mail(host.account(name)) for name in ("Ana", "Bo"))
    challenge(ana, bo, "four-throws")
    backup = host.back_up()
    links = {each.to: each.unsubscribe_url for each in mailed_after(ana.backend, clock, hours=2)}
    assert ana.http.post(links["Ana@example.com"]).status_code == 200

    assert "stopped turn emails (1)" in host.restore(backup)
    assert mailed_after(ana.backend, clock, hours=25) == []
    ana, bo = map(host.account, ["Ana", "Bo"])
    assert (wants_mail(ana), wants_mail(bo)) == (False, True)
    assert bo.http.post(links["Bo@example.com"]).status_code == 200
    assert not wants_mail(bo)
