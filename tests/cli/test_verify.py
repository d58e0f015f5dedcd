import json
import textwrap
from base64 import b64decode, b64encode

import httpx
import pytest

from dicehall.backends.embedded.signer import KeyFileSigner
from dicehall.daily import deals
from dicehall.daily.records import Deal
from tests.support.live import live_server
from tests.support.players import new_account, play_today

DAY = "2027-03-01"


@pytest.fixture
def site(tmp_path, clock):
    with live_server(tmp_path / "data", clock) as server:
        server.attempt = play_today(server.hall, new_account(server.hall, "Ana").player, [[]] * 3)
        deals.deal_ahead(server.hall)
        clock.advance(days=2)
        yield server


def test_it_prints_the_dice_that_were_played(dicehall, site):
    dice = " ".join(str(die) for throw in site.attempt.throws for die in throw)
    for url, day in (site.url, DAY), (f" 127.0.0.1:{site.port}/fairness?x", "2027/03/01"):
        assert dicehall("verify", url, day).endswith(f"Dice: {dice}\n")


def test_a_key_can_be_pinned_in_any_ordinary_form(dicehall, site, tmp_path):
    answer = httpx.get(f"{site.url}/api/v1/daily/key")
    key = answer.json()["public_key"]
    pem = "\r\n".join(
        ["-----BEGIN PUBLIC KEY-----", *textwrap.wrap(key, 64), "-----END PUBLIC KEY-----"]
    )
    pretty = json.dumps(answer.json(), indent=2)
    for content in (
        answer.content,
        f"{key}\n".encode(),
        pem.encode("utf-8-sig"),
        b64decode(key),
        pretty.encode("utf-8-sig"),
    ):
        (tmp_path / "key").write_bytes(content)
        assert "the pinned key" in dicehall("verify", site.url, DAY, "--key", tmp_path / "key")


def test_another_key_than_the_pinned_one_fails(failure, site, tmp_path):
    (tmp_path / "key").write_bytes(b64encode(KeyFileSigner(tmp_path / "other.pem").public_key()))
    assert "another key" in failure("verify", site.url, DAY, "--key", tmp_path / "key")
    (tmp_path / "wide").write_text((tmp_path / "key").read_text(), "utf-16")
    causes = {"other.pem": "no RSA 2048 public key", "absent": "Cannot read", "wide": "in UTF-8"}
    for name, cause in causes.items():
        assert cause in failure("verify", site.url, DAY, "--key", tmp_path / name)


def test_another_days_signature_fails(failure, site):
    store = site.hall.store
    store.commit(store.get(Deal, DAY).changed(signature=store.get(Deal, "2027-03-02").signature))
    assert "NOT VALID" in failure("verify", site.url, DAY)


def test_each_other_failure_names_its_cause(failure, site):
    assert "open until" in failure("verify", site.url, "2027-03-03")
    assert "never dealt" in failure("verify", site.url, "2027-02-01")
    assert "YYYY-MM-DD" in failure("verify", site.url, "yesterday")
    assert "not a web address" in failure("verify", "file:///tmp", DAY)
    assert "Cannot reach" in failure("verify", "http://127.0.0.1:port", DAY)
