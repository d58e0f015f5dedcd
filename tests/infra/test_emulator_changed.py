"""An emulator that is not the one expected gets one line, and leaves nothing."""

import re
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from dicehall.core.errors import OperatorError
from infra.emulator import ministack
from infra.emulator.emulator import running

PINNED = re.search(r"ministack==(\S+)", ministack.LOCK.read_text())[1]
IMPOSTOR = """import http.server, os
class Answer(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write({body!r})
    do_POST = do_GET
http.server.HTTPServer(({host!r}, int(os.environ["GATEWAY_PORT"])), Answer).serve_forever()"""


def impostor(body=f'{{"version": "{PINNED}"}}', host="127.0.0.1"):
    return IMPOSTOR.format(body=body.encode(), host=host)


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("import gone", "stopped with status 1: ModuleNotFoundError: No module named 'gone'"),
        (impostor(host="127.0.0.2"), "has changed: it listens on 127.0.0.2"),
        (impostor("Hello"), "has changed: it no longer answers /_ministack/health"),
        (impostor('{"version": "9"}'), "has changed: version 9 is installed"),
        (impostor(), "has changed: it lists its mail in another form"),
    ],
    ids=["start", "address", "route", "version", "mail"],
)
@pytest.mark.skipif(sys.platform != "linux", reason="The emulator needs Linux.")
def test_a_change_is_named(tmp_path, monkeypatch, program, cause):
    launch = tmp_path / "impostor.py"
    launch.write_text(program)
    monkeypatch.setattr(ministack, "LAUNCH", launch)
    monkeypatch.setattr(ministack, "install", lambda: Path(sys.executable))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    before = set(psutil.Process().children())
    with pytest.raises(OperatorError, match=f"^The emulator {cause}.*$"), running() as emulator:
        emulator.mail()
    assert set(psutil.Process().children()) <= before
    assert list(tmp_path.iterdir()) == [launch]
