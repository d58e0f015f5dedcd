"""`make run-aws` as its user meets it: what it prints, where it listens, and what it leaves."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from dicehall.core.errors import OperatorError
from infra.emulator.emulator import running
from infra.tools import ROOT
from tests.emulator.shell import Decoy, shell_of_an_aws_user

pytestmark = pytest.mark.prove

MODULE = sys.executable, "-m", "infra.emulator", "--port"
STOPPED = "Stopped. The emulator and its data are gone.\n"


@pytest.fixture(scope="module", autouse=True)
def installed():
    """The shell of these tests has no network."""
    with running() as emulator, pytest.raises(OperatorError):
        emulator.deploy(ROOT, "--no-such-option")


@pytest.fixture
def start(tmp_path):
    """Starts a command in an AWS user's shell. It must use nothing of that, and leave nothing."""
    temporary = tmp_path / "temporary"
    temporary.mkdir()

    @contextmanager
    def start(*command, output=subprocess.PIPE):
        shell = os.environ | shell_of_an_aws_user(tmp_path, aws.url)
        shell |= {"TMPDIR": str(temporary), "UV_OFFLINE": "1", "MAKEFLAGS": ""}
        with subprocess.Popen(
            command,
            cwd=ROOT,
            env=shell,
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        eventually(lambda: not processes_in(temporary) and not left_in(temporary))

    with Decoy() as aws:
        yield start
    assert aws.requests == []
    assert not (tmp_path / "asked").exists()


def left_in(temporary):
    return list(temporary.glob("**/dicehall-*"))


def processes_in(temporary):
    """By a variable that they inherit, since an orphan is in nobody's tree."""
    return [
        each
        for each in psutil.process_iter(["environ"])
        if (each.info["environ"] or {}).get("TMPDIR", "").startswith(str(temporary))
    ]


def eventually(holds):
    give_up_at = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < give_up_at
        time.sleep(0.1)


def read_until(process, pattern):
    seen = ""
    for line in process.stdout:
        if found := re.search(pattern, line):
            return found
        seen += line
    raise AssertionError(seen)


def listening(process):
    """Every address at which the process or a descendant takes TCP connections or datagrams."""
    tree = {process.pid, *(each.pid for each in psutil.Process(process.pid).children(True))}
    return [
        each.laddr
        for each in psutil.net_connections("inet")
        if each.pid in tree and (each.status == "LISTEN" or each.type == socket.SOCK_DGRAM)
    ]


def ministack_under(pid):
    [found] = [
        each for each in psutil.Process(pid).children() if "launch.py" in " ".join(each.cmdline())
    ]
    return found


def assert_closed_to_other_pages(address):
    """As a browser asks for a page of another port, or of a name that leads to this machine."""
    for headers in {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Host": "dice.test"}:
        with httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=60) as page:
            assert page.options("/2015-03-31/functions").status_code == 403
            assert page.get("/_ministack/ses/messages").status_code == 403
            assert page.post("/_ministack/reset").status_code == 403


@pytest.mark.first
def test_it_serves_on_loopback_prints_codes_and_leaves_nothing(start, tmp_path):
    with start("make", "--silent", "run-aws", "PORT=0") as make:
        site = read_until(make, r"^Dicehall is at (\S+)")[1]
        dicehall = read_until(make, r"on its table: (.+) moderate")[1]
        with httpx.Client(
            base_url=site, headers={"Origin": site}, trust_env=False, timeout=60
        ) as ana:
            assert "<title>" in ana.get("/").text
            asked = ana.post("/api/v1/auth/code", json={"email": "ana@example.com"}).json()
            code = read_until(make, r"^Mail to (\S+): (\d{6})")
            assert code[1] == "ana@example.com"
            ana.post("/api/v1/auth/session", json={"request": asked["request"], "code": code[2]})
            assert ana.get("/api/v1/me").status_code == 200

            stranger = {"Origin": "http://127.0.0.1:1"}
            refused = ana.post("/api/v1/auth/guest", json={"nickname": "Bo"}, headers=stranger)
            assert refused.json()["code"] == "cross_origin"

            delete = dicehall, "moderate", "delete-account", "ana@example.com"
            subprocess.run(delete, env={"AWS_PROFILE": "work"}, check=True)
            assert ana.get("/api/v1/me").status_code == 401
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws{site[4:]}/ws", additional_headers=stranger, proxy=None, open_timeout=60)

        assert [address.ip for address in listening(make)] == ["127.0.0.1"] * 2
        for address in listening(make):
            assert_closed_to_other_pages(f"http://127.0.0.1:{address.port}")

        os.killpg(make.pid, signal.SIGINT)
        os.killpg(make.pid, signal.SIGINT)
        assert [line for line in make.stdout if not line.startswith("make")] == [STOPPED]
        assert left_in(tmp_path) == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_it_is_stopped_in_mid_deploy_however_often_it_is_told(start, tmp_path, stop):
    with start(*MODULE, "0") as process:
        read_until(process, "^Building the bundle")
        while process.poll() is None:
            process.send_signal(stop)
            time.sleep(0.02)
        assert process.stdout.read() == STOPPED
        assert left_in(tmp_path) == []


def test_it_stops_when_its_terminal_closes_without_a_signal(start, tmp_path):
    screen, terminal = os.openpty()
    with start("make", "--silent", "run-aws", "PORT=0", output=terminal) as make:
        os.close(terminal)
        with os.fdopen(screen) as lines:
            next(line for line in lines if line.startswith("Building the bundle"))
            # Held still, or else the next step's line would find the terminal closed.
            [command] = psutil.Process(make.pid).children()
            os.killpg(os.getpgid(ministack_under(command.pid).pid), signal.SIGSTOP)
        make.wait(60)
        assert left_in(tmp_path) == []


def test_it_leaves_nothing_even_when_killed(start, tmp_path):
    with start(*MODULE, "0") as process:
        read_until(process, "^Building the bundle")
        assert left_in(tmp_path)
        assert len(processes_in(tmp_path)) > 3
        process.kill()


def test_a_busy_or_bad_port_gets_one_line(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for typed, line in (
            (port, f"Port {port} is busy. Choose another with --port or PORT=.\n"),
            ("80a", "PORT: '80a' is not a number from 0 to 65535.\n"),
        ):
            with start(*MODULE, typed) as process:
                assert (process.stdout.read(), process.wait()) == (line, 1)


def test_an_emulator_that_dies_gets_one_line(start):
    with start(*MODULE, "0") as process:
        read_until(process, "^Building the bundle")
        ministack_under(process.pid).kill()
        *_, last = process.stdout
        assert (last, process.wait()) == ("The emulator stopped by signal 9.\n", 1)


def test_a_failed_deploy_gets_one_line_with_the_resource_at_fault(tmp_path):
    for name in ".venv", "functions", "infra", "requirements", "shared":
        (tmp_path / name).symlink_to(ROOT / name)
    template = (ROOT / "template.yaml").read_text(encoding="utf-8")
    (tmp_path / "template.yaml").write_text(template.replace("RSA_2048", "RSA_1"), encoding="utf-8")
    with running() as emulator, pytest.raises(OperatorError) as failure:
        emulator.deploy(tmp_path)
    assert re.fullmatch(
        r"The deploy to the emulator failed\. SigningKey: .*RSA_1.*", str(failure.value)
    )
