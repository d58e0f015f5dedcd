import pytest

from tests.promises.pins import pin_new_files, tampering
from tests.promises.releases import FIXTURES


def test_no_released_fixture_has_changed():
    assert list(tampering(FIXTURES)) == []


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "unreleased").mkdir()
    (tmp_path / "save.json").write_text("1")
    pin_new_files(tmp_path)
    return tmp_path


def test_an_edit_is_noticed_even_after_the_next_release(folder):
    (folder / "save.json").write_text("2")
    pin_new_files(folder)
    assert list(tampering(folder)) == ["save.json was edited"]


def test_a_loss_and_a_stray_file_are_noticed_but_unreleased_samples_are_free(folder):
    (folder / "save.json").rename(folder / "stray.json")
    (folder / "unreleased/draft.json").write_text("3")
    assert list(tampering(folder)) == [
        "save.json is gone",
        "stray.json belongs to no release: keep it in unreleased/",
    ]
