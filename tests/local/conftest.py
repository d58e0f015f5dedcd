from functools import partial

import pytest

from dicehall.backends.embedded import server, wiring
from dicehall.cli import main


@pytest.fixture
def dicehall(capsys, monkeypatch, clock):
    """Runs the command on the test's clock, and gives what it printed."""
    for module in server, wiring:
        monkeypatch.setattr(module, "open_embedded", partial(module.open_embedded, clock=clock))

    def run(*arguments):
        main(list(map(str, arguments)))
        return capsys.readouterr().out

    return run


@pytest.fixture
def failure(dicehall):
    """Runs a command that must fail, and gives its one line."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            dicehall(*arguments)
        assert "\n" not in stop.value.code
        return stop.value.code

    return run
