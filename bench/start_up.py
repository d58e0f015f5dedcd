"""Each function's start-up CPU and peak memory: the real bundle, under awslambdaric, on Linux.

    .venv/bin/python -m bench.start_up [--rounds 9]

The yardstick makes a boto3 client as it starts, and reads one item when called. It has bytecode,
and boto3 as published. A second row runs it on the bundle's trimmed botocore.
"""

import argparse
import re
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import httpx

from infra.tools import ROOT, install
from tests.backends import ORIGIN
from tests.backends.aws.stack import open_stack
from tests.backends.aws.template import functions as declared_functions
from tests.infra.account import open_account
from tests.infra.edge import open_node, whole_api
from tests.infra.playing import play_daily_and_match, store_a_push
from tests.infra.runtime import Code, real_bundle, start_function, start_functions
from tests.support.process import cpu_seconds
from tests.support.push_service import open_push_service

Untyped = Any
"""What comes from the tests' helpers."""

YARDSTICK = """
import os
import boto3

dynamodb = boto3.client("dynamodb")

def handler(event, context):
    key = {"pk": {"S": "a"}, "sk": {"S": "a"}}
    dynamodb.get_item(TableName=os.environ["DICEHALL_TABLE"], Key=key)
"""


def subjects(bundled: Untyped, folder: Path) -> dict[str, tuple[Untyped, str]]:
    """The code and the handler of each row."""
    task, runtime = bundled.folders
    plain = folder / "plain"
    install(
        "boto3",
        *("boto3", "--constraints", ROOT / "requirements/lambda.txt", "--compile-bytecode"),
        *("--python", bundled.python, "--target", plain),
    )
    for each in plain, task:
        (each / "yardstick.py").write_text(YARDSTICK)
    return {
        "boto3 alone": (Code(bundled.python, [plain, runtime]), "yardstick.handler"),
        "boto3, trimmed": (bundled, "yardstick.handler"),
        **{name: (bundled, each["Handler"]) for name, each in declared_functions().items()},
    }


def cpu_ms(function: Untyped) -> float:
    return float(cpu_seconds(function.process)) * 1000


def peak_mb(function: Untyped) -> float:
    status = Path(f"/proc/{function.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def first_request(name: str, function: Untyped, http: httpx.Client) -> None:
    """One that reaches AWS. A sign-in code needs three clients, the most of any."""
    if name == "auth":
        body = {"email": f"{uuid4().hex}@example.org"}
        http.post("/auth/code", json=body).raise_for_status()
    elif name == "daily":
        http.get(f"/boards/daily/{datetime.now(UTC).date()}").raise_for_status()
    elif name in ("matches", "parties"):
        assert http.get(f"/{name}/{uuid4().hex[:22]}").status_code == 404
    elif name == "clubs":
        assert http.get(f"/invitations/{uuid4().hex[:17]}").status_code == 404
    elif name == "sockets":
        assert http.get(f"{ORIGIN}/ws").status_code == 101
    elif name == "push":
        function.invoke({"jobs": []})
    else:
        function.invoke({})


def first_push_ms(functions: Untyped, account: Untyped, stored: Untyped) -> float:
    """That is when the libraries for encryption and HTTP are loaded."""
    device, stream_event = stored
    account.functions = functions
    functions["push"].wait_until_started()
    before = cpu_ms(functions["push"])
    functions["dispatch"].invoke(stream_event)
    device.wait_for()
    return cpu_ms(functions["push"]) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    started: dict[str, list[float]] = defaultdict(list)
    answered: dict[str, list[float]] = defaultdict(list)
    peak: dict[str, float] = {}

    with TemporaryDirectory() as folder, open_account() as account, open_node() as node:
        bundled = real_bundle(Path(folder))
        rows = subjects(bundled, Path(folder))
        for _ in range(rounds):
            with open_stack() as stack:
                for name, (code, handler) in rows.items():
                    variables = stack.environment(name if "functions" in handler else "daily")
                    with start_function(code, handler, variables | account.environment) as function:
                        function.wait_until_started()
                        started[name].append(cpu_ms(function))
                        edge = whole_api(node, {name: function}, stack, account)
                        http = httpx.Client(transport=edge, base_url=f"{ORIGIN}/api/v1")
                        first_request(name, function, http)
                        answered[name].append(cpu_ms(function))
                        peak[name] = max(peak.get(name, 0), peak_mb(function))
        with (
            open_push_service() as service,
            open_stack(PushOrigins=service.origin) as stack,
            start_functions(bundled, stack, account.environment) as functions,
        ):
            edge = whole_api(node, functions, stack, account)
            play_daily_and_match(edge, account)
            sending = first_push_ms(functions, account, store_a_push(edge, account, service))
            peak |= {name: max(peak[name], peak_mb(each)) for name, each in functions.items()}

    print("| function | start-up CPU | ratio | with its first request | ratio | peak memory |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in rows:
        cells = [name]
        for times in started, answered:
            # The least, since a shared machine slows some starts by half, and speeds up none.
            own, yardstick = min(times[name]), min(times["boto3 alone"])
            cells += [f"{own:.0f} ms", f"{own / yardstick:.2f}"]
        print(f"| {' | '.join(cells)} | {peak[name]:.0f} MB |")
    print(f"\nOnce started, the push function took {sending:.0f} ms of CPU for its first push.")


if __name__ == "__main__":
    main()
