"""What an operator types or saves, and that no mistake in it ends in a traceback."""

from pathlib import Path

import pytest

from dicehall.backends.embedded import backup
from dicehall.backends.embedded.settings import read_settings

FILE = "# Mail\nDICEHALL_CONTACT=Zoë\n\nDICEHALL_SMTP_PASSWORD='a #${b}'\n"


@pytest.mark.parametrize(
    "content",
    [
        FILE.encode(),
        FILE.replace("\n", "\r\n").encode("utf-8-sig"),
        FILE.replace("DICEHALL", "export DICEHALL").encode(),
        FILE.replace("=", " = ").replace("DICEHALL_CONTACT", "  dicehall_contact").encode(),
    ],
    ids=["plain", "from Notepad", "for a shell", "loosely typed"],
)
def test_settings_are_read_from_a_file_however_it_was_saved(tmp_path, content):
    (tmp_path / "env").write_bytes(content)
    settings = read_settings(tmp_path / "env")
    assert (settings.contact, settings.smtp_password.get_secret_value()) == ("Zoë", "a #${b}")


def test_the_environment_outranks_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEHALL_CONTACT", "Ana")
    (tmp_path / "env").write_bytes(FILE.encode())
    assert read_settings(tmp_path / "env").contact == "Ana"


def test_the_kits_settings_are_all_known_and_valid(caplog):
    settings = read_settings(Path(__file__).parents[2] / "hosting/dicehall.env")
    assert settings.mail_from == "Dicehall <dice@example.org>"
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (FILE.encode() + b"\nDICEHALL_SMTP_USER='hunter2\n", "line 6"),
        (b"DICEHALL_SMTP_USER: hunter2", "line 1"),
        (b"SMTP_USER=hunter2", "line 1"),
        (FILE.encode("latin-1"), "not text in UTF-8"),
        (FILE.encode("utf-16"), "not text in UTF-8"),
        (b"#" * 100_000, "too large"),
        (b"DICEHALL_SMTP_PORT=many", "DICEHALL_SMTP_PORT"),
        (None, "Cannot read the settings"),
    ],
    ids=["a quote", "YAML", "no prefix", "Latin-1", "UTF-16", "large", "a value", "missing"],
)
def test_a_bad_file_is_refused_before_a_folder_is_made(failure, tmp_path, content, complaint):
    if content:
        (tmp_path / "env").write_bytes(content)
    line = failure("serve", "--port", 0, "--data", tmp_path / "new", "--settings", tmp_path / "env")
    assert complaint in line
    assert "hunter2" not in line
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("name", ["x" * 300, "file/in\nside"], ids=["long", "two lines"])
@pytest.mark.parametrize(
    "command", ["serve --port 0", "check", "backup copy", "restore copy", "moderate suspects"]
)
def test_an_impossible_folder_is_one_line(failure, tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    assert "Dicehall failed" not in failure(*command.split(), "--data", name)
    assert list(Path().iterdir()) == [Path("file")]


@pytest.mark.parametrize("command", ["", "srve", "serve --port many", "restore", "check --fix"])
def test_so_is_a_mistyped_command(dicehall, capsys, command):
    with pytest.raises(SystemExit, match="2"):
        dicehall(*command.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert "--help" in line


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("bar", "required: nickname"),
        ("bar Ana --top 5", "unrecognized arguments: --top 5"),
        ("bar Ana --data here --table there", "not allowed with"),
        ("suspects Ana", "unrecognized arguments: Ana"),
        ("suspects --top 0", "from 1 up"),
        ("readmit-address Ana", "email address"),
        ("delete-account ana@example.com --match m", "unrecognized arguments: --match m"),
    ],
)
def test_a_mistaken_moderation_names_its_cause_and_its_own_help(misuse, command, cause):
    assert cause in misuse(command)


def test_a_fault_of_our_own_is_one_line(failure, monkeypatch):
    monkeypatch.setattr(backup, "back_up", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in failure("backup", "copy")
