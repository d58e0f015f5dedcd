"""Times other routes while 70 codes wait for a silent relay: `python -m bench.silent_relay`.

After `make setup`. Two real servers take turns, and one of them is idle. Each round asks for 70
codes at once, and times three routes on both until the first code is answered. The mean counts,
since a median would hide a stall.
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import mean, median
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import httpx

from tests.support.process import serving
from tests.support.relay import open_relay

CODES = 70
ROUNDS = 3
TARGET_RATIO, TARGET_SECONDS = 2, 8


@contextmanager
def site(settings: dict[str, object]) -> Iterator[httpx.Client]:
    """A new server, and a guest's browser."""
    env = {f"DICEHALL_{name.upper()}": str(value) for name, value in settings.items()}
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder), env=env, stderr=DEVNULL) as process,  # It logs each lost mail.
        httpx.Client(base_url=f"{process.url}/api/v1", timeout=60, trust_env=False) as http,
    ):
        http.post("/auth/guest", json={"nickname": "Ana"}).raise_for_status()
        http.post("/auth/code", json={"email": "ana@example.com"}).raise_for_status()
        time_routes(http)
        yield http


def time_routes(http: httpx.Client) -> float:
    began = time.perf_counter()
    http.get("/health").raise_for_status()
    http.get("/daily/overview").raise_for_status()
    http.patch("/me", json={"nickname": "Ana"}).raise_for_status()
    return time.perf_counter() - began


def time_code(http: httpx.Client, number: int) -> float:
    began = time.perf_counter()
    answer = http.post("/auth/code", json={"email": f"p{number}@example.com"})
    assert answer.status_code in (202, 503), answer.text
    return time.perf_counter() - began


def one_round() -> tuple[float, float, float]:
    """The routes' mean time when idle and beside the relay, and the slowest code's answer."""
    with ExitStack() as opened:
        relay = opened.enter_context(open_relay())
        idle, busy = (opened.enter_context(site(relay.settings)) for _ in range(2))
        crowd = httpx.Client(base_url=busy.base_url, timeout=60, trust_env=False)
        opened.enter_context(crowd)
        people = opened.enter_context(ThreadPoolExecutor(CODES))
        opened.callback(relay.hang_up)
        relay.silent_at = "GREETING"
        asked: list[Future[float]] = [people.submit(time_code, crowd, n) for n in range(CODES)]
        time.sleep(2)  # For every request to have reached the relay, or its place in line.
        pairs = [(time_routes(idle), time_routes(busy))]
        while not any(each.done() for each in asked):
            pairs.append((time_routes(idle), time_routes(busy)))
        quiet, beside = map(mean, zip(*pairs, strict=True))
        return quiet, beside, max(each.result() for each in asked)


def main() -> int:
    rounds = [one_round() for _ in range(ROUNDS)]
    quiet, beside = (1000 * median(each[at] for each in rounds) for at in (0, 1))
    slowest = max(each[2] for each in rounds)
    print(f"three routes: {quiet:.2f} ms idle, {beside:.2f} ms beside {CODES} waiting codes")
    print(f"ratio {beside / quiet:.2f}; the slowest code was answered in {slowest:.1f} s")
    return int(beside / quiet > TARGET_RATIO or slowest > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
