import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from dicehall.accounts import sending
from dicehall.backends.embedded.server import listen
from dicehall.backends.embedded.settings import Settings
from dicehall.services.hall import MAIL_WORKERS
from dicehall.services.mail import MailFailed
from tests.support.live import live_server
from tests.support.people import ok, refused
from tests.support.relay import open_relay


@pytest.fixture
def smtp():
    with open_relay() as relay:
        yield relay


@pytest.fixture
def open_site(smtp, tmp_path, clock):
    return lambda **settings: live_server(tmp_path, clock, **smtp.settings | settings)


@pytest.fixture
def _impatient(monkeypatch):
    monkeypatch.setattr(sending, "MAIL_TIMEOUT", 0)


def post(site, path, **body):
    # The site is plain HTTP, and loading certificates would slow each request.
    return httpx.post(f"{site.url}/api/v1{path}", json=body, timeout=30, verify=False)


def ask(site, email="ana@example.com"):
    return post(site, "/auth/code", email=email)


def redeem(site, answer, message):
    return post(site, "/auth/session", request=answer["request"], code=message["Subject"][:6])


def until(condition):
    for _ in range(2000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def test_a_code_sent_by_smtp_signs_in_and_is_kept_nowhere_else(smtp, open_site, capsys):
    with open_site() as site:
        answer = ok(ask(site), 202)
        (message,) = smtp.messages
        ok(redeem(site, answer, message))
    assert (message["From"], message["To"]) == ("Hall <hall@dice.example>", "ana@example.com")
    assert not answer["local_mailbox"]
    assert not answer["delayed"]
    assert not site.mail_folder.exists()
    assert capsys.readouterr().out == ""


def test_a_failed_mail_is_one_line_without_the_address_and_spends_no_limit(smtp, open_site, caplog):
    smtp.answers["RCPT"] = "550 nobody here is called {line}"
    with open_site() as site:
        for _ in range(5):
            refused(ask(site), 503, "mail_failed")
        smtp.answers.clear()
        ok(ask(site), 202)
    assert len(caplog.text.splitlines()) == 5
    assert "refused the recipient with 550" in caplog.text
    assert "ana@" not in caplog.text


@pytest.mark.parametrize(
    ("answer", "afterwards"),
    [
        ("550 5.1.1 no such user", 429),
        ("550 5.1.1 User unknown in relay recipient table", 429),
        ("550 5.7.1 relaying denied", 202),
        ("550 relay not permitted", 202),
        ("550 SMTP AUTH is required", 202),
        ("451 later", 202),
    ],
)
def test_only_an_address_that_does_not_exist_counts_against_its_network(
    smtp, open_site, answer, afterwards
):
    smtp.answers["RCPT"] = answer
    with open_site(people_per_ip=1) as site:
        refused(ask(site), 503, "mail_failed")
        smtp.answers.clear()
        ok(ask(site, "bo@example.com"), afterwards)


def test_nothing_is_sent_in_the_clear_when_starttls_is_missing(smtp, open_site, caplog):
    with open_site(smtp_security="STARTTLS") as site:
        refused(ask(site), 503, "mail_failed")
    assert smtp.messages == []
    assert "STARTTLS" in caplog.text


def test_an_absent_smtp_server_is_named(open_site, caplog):
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
    with open_site(smtp_port=port) as site:
        refused(ask(site), 503, "mail_failed")
    assert f"127.0.0.1:{port}" in caplog.text


def test_other_routes_answer_while_45_codes_wait_for_a_silent_relay(smtp, open_site, monkeypatch):
    monkeypatch.setattr(sending, "MAIL_TIMEOUT", 25)
    smtp.silent_at = "GREETING"
    with open_site() as site, ThreadPoolExecutor(45) as people:
        asked = [people.submit(ask, site, f"p{n}@example.com") for n in range(45)]
        until(lambda: len(smtp.callers) >= MAIL_WORKERS)
        for n in range(10):
            ok(post(site, "/auth/guest", nickname=f"Bo {n}"), 201)
        waiting, connections = sum(not each.done() for each in asked), len(smtp.callers)
        smtp.woken.set()
        assert {each.result().status_code for each in asked} == {202}
    assert (waiting, connections, len(smtp.messages)) == (45, MAIL_WORKERS, 45)


@pytest.mark.usefixtures("_impatient")
@pytest.mark.parametrize("step", ["GREETING", "MESSAGE"])
def test_a_slow_relay_is_not_waited_for_and_its_code_works(smtp, open_site, step):
    smtp.silent_at = step
    with open_site() as site:
        answer = ok(ask(site), 202)
        smtp.woken.set()
        until(lambda: smtp.messages)
        ok(redeem(site, answer, smtp.messages[0]))
    assert answer["delayed"]


@pytest.mark.prove
def test_a_relay_that_takes_16_seconds_answers_before_the_page_gives_up(smtp, open_site):
    smtp.silent_at = "GREETING"
    with open_site() as site:
        body, began = {"email": "ana@example.com"}, time.monotonic()
        answer = ok(httpx.post(f"{site.url}/api/v1/auth/code", json=body, timeout=8), 202)
        time.sleep(began + 16 - time.monotonic())
        smtp.woken.set()
        until(lambda: smtp.messages)
        ok(redeem(site, answer, smtp.messages[0]))


def test_a_message_that_was_taken_without_a_word_still_signs_in(smtp, open_site):
    smtp.answers["MESSAGE"] = ""
    with open_site() as site:
        answer = ok(ask(site), 202)
        ok(redeem(site, answer, smtp.messages[0]))
    assert answer["delayed"]


def test_a_relays_goodbye_is_not_waited_for(smtp, open_site):
    smtp.silent_at = "QUIT"
    with open_site() as site:
        assert not ok(ask(site), 202)["delayed"]


@pytest.mark.parametrize("mechanisms", ["PLAIN", "LOGIN"])
@pytest.mark.parametrize("login", [("hall", "grün 🎲"), ("jürgen", "green"), ("hall", "green")])
def test_a_login_may_have_any_characters(smtp, open_site, mechanisms, login):
    smtp.login, smtp.mechanisms = login, mechanisms
    with open_site(smtp_user=login[0], smtp_password=login[1]) as site:
        ok(ask(site), 202)
    assert len(smtp.messages) == 1


@pytest.mark.parametrize(
    ("mechanisms", "cause"), [("PLAIN", "user name or password"), ("GSSAPI", "needs AUTH PLAIN")]
)
def test_no_character_of_a_password_is_logged(smtp, open_site, caplog, mechanisms, cause):
    smtp.mechanisms = mechanisms
    with open_site(smtp_user="hall", smtp_password="grün") as site:
        refused(ask(site), 503, "mail_failed")
    assert cause in caplog.text
    assert not any(each in caplog.text + repr(site.hall.mailer) for each in ("ü", "xfc"))


@pytest.mark.parametrize(
    ("domain", "sent"), [("würfel", "xn--wrfel-kva"), ("straße", "xn--strae-oqa")]
)
def test_the_sender_may_have_accents_in_its_name_and_domain(smtp, open_site, domain, sent):
    with open_site(mail_from=f"Salle de dés <hall@{domain}.example>") as site:
        ok(ask(site), 202)
    assert smtp.messages[0]["From"].endswith(f"<hall@{sent}.example>")


def test_checking_a_relay_logs_in_and_sends_nothing(smtp):
    smtp.login = "hall", "grün"
    Settings(**smtp.settings, smtp_user="hall", smtp_password="grün").relay.check()
    assert (len(smtp.callers), smtp.messages) == (1, [])
    assert Settings().relay is None


@pytest.mark.parametrize(
    ("step", "answer", "cause"),
    [
        ("GREETING", "554 go away", "it answered 554"),
        ("AUTH", "535 no", "it refused the user name or password"),
        ("MAIL", "553 not yours", "it refused the sender with 553"),
    ],
)
def test_checking_a_relay_names_its_fault(smtp, step, answer, cause):
    smtp.login, smtp.answers[step] = ("hall", "green"), answer
    with pytest.raises(MailFailed, match=f"^SMTP server 127.0.0.1:{smtp.port}: {cause}$"):
        Settings(**smtp.settings, smtp_user="hall", smtp_password="green").relay.check()
