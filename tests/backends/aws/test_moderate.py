"""`dicehall moderate --table`."""

from functools import partial

import pytest
from botocore.session import Session

from dicehall.backends.aws import clients, wiring
from dicehall.cli import main
from tests.support.people import ok, refused


def moderate(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["moderate", *arguments])
    [line] = stopped.value.code.splitlines()
    return line


@pytest.fixture
def table(backend, monkeypatch):
    monkeypatch.setattr(wiring, "connect", partial(backend.cloud.connect, "operator"))
    return backend.stack.values["Table"]


@pytest.fixture
def unset(monkeypatch):
    """Takes variables away from a fresh session, which can send nothing."""

    def sealed_session():
        session = Session()
        session.register("before-send", lambda **_: pytest.fail("A request was about to leave."))
        return session

    monkeypatch.setattr(clients, "_session", sealed_session)
    return lambda *names: [monkeypatch.delenv(name) for name in names]


def test_an_operator_needs_only_the_tables_name(table, ana, clock):
    ana.finish()
    main(["moderate", "bar", "ANA", "--table", table])
    refused(ana.get(f"/boards/daily/{clock.day}/me"), 404, "not_found")
    main(["moderate", "reset-nickname", "ana", "--table", table])
    assert ok(ana.get("/me"))["nickname"] is None


def test_suspects_reads_a_table_without_its_signing_key(table, ana, clock, capsys):
    ana.finish([[0]])
    clock.advance(days=1)
    main(["moderate", "suspects", "--top", "10,000", "--table", table])
    assert "knew the ranked dice. Examined 1 account, " in capsys.readouterr().out


def test_a_missing_table_is_named(table):
    assert "table nowhere: it was not found" in moderate("bar", "Ana", "--table", "nowhere")


def test_a_missing_region_is_named(unset):
    unset("AWS_DEFAULT_REGION")
    assert "set AWS_REGION" in moderate("bar", "Ana", "--table", "dicehall")


def test_missing_credentials_are_named(unset):
    unset("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
    assert "no AWS credentials were found" in moderate("bar", "Ana", "--table", "dicehall")


def test_deleting_an_account_needs_the_hash_secret_too(table, backend, ana, monkeypatch):
    address = backend.mails()[-1].to
    monkeypatch.delenv("DICEHALL_SECRET", raising=False)
    assert "set DICEHALL_SECRET" in moderate("delete-account", address, "--table", table)
    monkeypatch.setenv("DICEHALL_SECRET", backend.stack.values["HashSecret"])
    main(["moderate", "delete-account", address, "--table", table])
    refused(ana.get("/me"), 401, "signed_out")


def test_a_deleted_accounts_bar_is_lifted_by_its_address(table, backend, ana, monkeypatch, capsys):
    lift = "readmit-address", backend.mails()[-1].to, "--table", table
    main(["moderate", "bar", "Ana", "--table", table])
    ok(ana.request("DELETE", "/me"), 204)
    assert "set DICEHALL_SECRET" in moderate(*lift)
    monkeypatch.setenv("DICEHALL_SECRET", backend.stack.values["HashSecret"])
    main(["moderate", *lift])
    assert "The bar is lifted" in capsys.readouterr().out
    assert moderate(*lift).endswith("That address is not barred.")
