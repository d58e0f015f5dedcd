"""What a host types in the settings is read as they meant it, or refused by name."""

import pytest

from dicehall.backends.embedded.settings import read_settings
from tests.support.process import run
from tests.support.relay import open_relay

NAMES = "DICEHALL_FORBIDDEN_NICKNAMES"


@pytest.fixture
def verdict(failure, capsys, tmp_path):
    """The line that `check` has for a file of settings."""

    def check(text):
        (tmp_path / "env").write_text(text, encoding="utf-8")
        failure("check", "--data", tmp_path / "absent", "--settings", tmp_path / "env")
        return capsys.readouterr().out.splitlines()[1]

    return check


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("admin;root", ("admin", "root")),
        (" the boss ; root,\n*dice*;", ("the boss", "root", "*dice*")),
        ("[mod]*, [a],[b]", ("[mod]*", "[a]", "[b]")),
        ("'tis,l\u2019admin", ("'tis", "l\u2019admin")),
    ],
)
def test_commas_and_semicolons_separate_names_and_spaces_do_not(monkeypatch, typed, names):
    monkeypatch.setenv(NAMES, typed)
    assert read_settings().forbidden_nicknames == names


def test_spaces_also_separate_proxies(monkeypatch):
    monkeypatch.setenv("DICEHALL_TRUSTED_PROXIES", "10.0.0.1 10.1.0.0/16;::1")
    assert read_settings().trusted_proxies == ("10.0.0.1/32", "10.1.0.0/16", "::1/128")


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        (f'{NAMES}=["admin","root"]', NAMES, "brackets"),
        (f"{NAMES}=[admin,root", NAMES, "brackets"),
        (f'{NAMES}=["[mod]","root"]', NAMES, "brackets"),
        (f"{NAMES}=(admin root)", NAMES, "brackets"),
        (f'{NAMES}=admin, "the boss"', NAMES, "quotes"),
        (f"{NAMES}=admin, “the boss”", NAMES, "quotes"),
        (f"{NAMES}=“admin,root”", NAMES, "curly quotes"),
        ('DICEHALL_EMAIL_DOMAINS=["a.example"]', "DICEHALL_EMAIL_DOMAINS", "brackets"),
        ("DICEHALL_CONTACT=« Ana »", "DICEHALL_CONTACT", "curly quotes"),
        ("DICEHALL_SMTP_PASSWORD=\u2018hunter2\u2019", "DICEHALL_SMTP_PASSWORD", "curly quotes"),
        ("DICEHALL_SMTP_PASSWORD=“hunter2 #1”", "DICEHALL_SMTP_PASSWORD", "curly quotes"),
        (
            "DICEHALL_EMAIL_DOMAINS=a.example\n\ndicehall_email_domains=b.example",
            "DICEHALL_EMAIL_DOMAINS",
            "line 3: DICEHALL_EMAIL_DOMAINS is already set on line 1",
        ),
        ("DICEHALL_CONTACT=Ana\nDICEHALL_CONTACT=", "DICEHALL_CONTACT", "already set"),
        ('DICEHALL_MAIL_FROM="Dicehall" <d@example.org>', "DICEHALL_MAIL_FROM", "closing quote"),
        ("export DICEHALL_SMTP_PASSWORD='hunter2", "DICEHALL_SMTP_PASSWORD", "closing quote"),
        ("DICEHALL_CONTACT='Ana\nDICEHALL_SMTP_USER=hunter2'", "DICEHALL_CONTACT", "runs on"),
        ("DICEHALL_CONTACT=Ana DICEHALL_SMTP_USER=hunter2", "DICEHALL_CONTACT", "runs on"),
        ("DICEHALL_SMTP_PASSWORD: hunter2", "DICEHALL_SMTP_PASSWORD", "needs an ="),
        ("DICEHALL_SMTP_PASSWORD:hunter2", "DICEHALL_SMTP_PASSWORD", "needs an ="),
        ("DICEHALL_SMTP_PASSWORD=hunter2\0", "DICEHALL_SMTP_PASSWORD", "null character"),
        ("DICEHALL_SMTP_PASSWORD=\nhunter2==", "line 2", "one line"),
        ("TZ=Europe/Paris", "TZ", "begin with DICEHALL_"),
    ],
)
def test_a_slip_is_refused_with_its_setting_and_its_cause(verdict, text, name, cause):
    line = verdict(text)
    assert (line[:4], name in line, cause in line) == ("FAIL", True, True), line
    assert "hunter2" not in line.lower()


def test_quotes_within_a_value_are_its_own(verdict):
    assert verdict("DICEHALL_CONTACT=« Le club », à Paris").startswith("ok")


def test_a_misspelt_setting_in_the_file_is_pointed_out(verdict):
    assert "DICEHALL_SMPT_HOST is not a setting" in verdict("DICEHALL_SMPT_HOST=x")


@pytest.mark.slow
@pytest.mark.parametrize("source", ["file", "environment"])
def test_accents_are_read_under_an_ascii_locale(tmp_path, source):
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    accented = {"DICEHALL_SMTP_PASSWORD": "grün", "DICEHALL_MAIL_FROM": "Dés <d@dice.example>"}
    with open_relay() as relay:
        relay.login = "dice", "grün"
        given = {f"DICEHALL_{name.upper()}": value for name, value in relay.settings.items()}
        given |= {"DICEHALL_SMTP_USER": "dice"} | accented
        lines = (f"{name}={value}\n" for name, value in given.items())
        (tmp_path / "env").write_text("".join(lines), encoding="utf-8")
        environment = locale | (accented if source == "environment" else {})
        done = run("check", "--data", tmp_path, "--settings", tmp_path / "env", **environment)
    assert done.stderr == "Put right what failed, and check again: folder.\n"
    assert r"takes mail from D\xe9s" in done.stdout
