from functools import partial

import pytest

from dicehall.backends.aws import wiring
from dicehall.cli import main
from tests.clubs.support import what_is_left


@pytest.fixture
def moderate(backend, tmp_path, monkeypatch, capsys):
    """Runs the command on the back end's own folder or table, and gives its lines."""
    store = ["--data", str(tmp_path / "data")]
    if hasattr(backend, "cloud"):
        monkeypatch.setattr(wiring, "connect", partial(backend.cloud.connect, "operator"))
        store = ["--table", backend.stack.values["Table"]]

    def run(*arguments):
        capsys.readouterr()
        main(["moderate", *arguments, *store])
        return capsys.readouterr().out.splitlines()

    return run


def test_an_operator_finds_renames_and_deletes_a_club(backend, moderate, ana, bo):
    assert moderate("clubs") == ["There are no clubs."]
    rude, other = ana.found("The RUDE ones"), bo.found("Family")
    line = f'{rude["id"]}  "The RUDE ones", owned by Ana (id {ana.id}); members: 1'
    link = f"https://dice.example/c/{rude['invitation']}?from=chat"
    for text in "rude", "the  rude", rude["id"], link:
        assert moderate("clubs", text) == [line]
    assert moderate("clubs", "polite") == ["No club matches that."]
    assert [each.split()[0] for each in moderate("clubs")] == [other["id"], rude["id"]]

    moderate("rename-club", link, "--to", "Renamed")
    assert ana.club_names() == ["Renamed"]
    moderate("delete-club", rude["id"])
    assert what_is_left(backend.hall.store, rude) == []
    assert (ana.club_names(), bo.club_names()) == ([], ["Family"])


def test_a_mistaken_command_says_why_and_changes_nothing(moderate, ana):
    club = ana.found("Family")
    for arguments, cause in [
        (["delete-club", "Family"], "No club has that id"),
        (["rename-club", club["id"], "--to", "x"], "at least 2"),
    ]:
        with pytest.raises(SystemExit, match=cause):
            moderate(*arguments)
    assert ana.club(club) == club


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("delete-club", "required: club"),
        ("delete-club c --to Kin", "unrecognized arguments: --to Kin"),
        ("rename-club c", "required: --to"),
    ],
)
def test_a_mistaken_line_names_its_cause_and_its_own_help(misuse, command, cause):
    assert cause in misuse(command)
