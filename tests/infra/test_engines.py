import sys

import pytest

from infra.engines import FIREFOX, Missing


def test_a_missing_browser_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("FIREFOX", raising=False)
    with pytest.raises(Missing, match=r"apt-get install firefox-esr.*FIREFOX="):
        FIREFOX.require()


def test_a_setting_names_the_browser_and_a_wrong_one_is_not_passed_over(monkeypatch):
    monkeypatch.setenv("FIREFOX", sys.executable)
    assert FIREFOX.require() == sys.executable
    monkeypatch.setenv("FIREFOX", "/no/such/browser")
    with pytest.raises(Missing, match="/no/such/browser is missing"):
        FIREFOX.require()
