import pytest

from dicehall.accounts.domains import is_outsider
from dicehall.accounts.records import Player
from dicehall.backends.aws.settings import Settings
from dicehall.backends.embedded.settings import read_settings
from dicehall.core.errors import OperatorError

pytestmark = pytest.mark.parametrize("read", [read_settings, Settings.read], ids=["local", "aws"])


@pytest.mark.parametrize(
    ("typed", "domains"),
    [
        (" ", ()),
        ("Example.COM", ("example.com",)),
        (" @a.example ,@ b.example;*@c.example.\n", ("a.example", "b.example", "c.example")),
        ("a.example b.example A.example", ("a.example", "b.example")),
        ("Bücher.example, xn--bcher-kva.example", ("xn--bcher-kva.example",)),
        ("straße.example", ("xn--strae-oqa.example",)),
    ],
)
def test_domains_are_read_as_people_type_them(monkeypatch, read, typed, domains):
    monkeypatch.setenv("DICEHALL_EMAIL_DOMAINS", typed)
    monkeypatch.setenv("DICEHALL_PEOPLE_PER_IP", " 300 ")
    assert (read().email_domains, read().people_per_ip) == (domains, 300)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("@", "give domains like"),
        (" , ", "give domains like"),
        ("example", "'example' is not a domain"),
        ("ana@example.com", "'ana@example.com' is not a domain"),
        ("xn--0.example", "is not a domain"),
        ("https://example.com", "is not a domain"),
        ("a.example, *.example.com", "list each domain and subdomain"),
    ],
)
def test_a_slip_in_the_domains_stops_the_server_and_never_opens_it(monkeypatch, read, typed, cause):
    monkeypatch.setenv("DICEHALL_EMAIL_DOMAINS", typed)
    with pytest.raises(OperatorError, match=f"^DICEHALL_EMAIL_DOMAINS: .*{cause}"):
        read()


def test_every_spelling_of_a_mailbox_is_on_the_same_side_of_the_door(monkeypatch, read):
    monkeypatch.setenv("DICEHALL_EMAIL_DOMAINS", "gmail.com")
    for address, outside in ("Ana@googlemail.com", False), ("ana@example.com", True), (None, False):
        assert is_outsider(read(), Player(key="a", address=address)) == outside
