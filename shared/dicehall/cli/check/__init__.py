"""`dicehall check` examines a host's set-up. It changes nothing and sends no mail."""

import argparse
from collections.abc import Iterator

from dicehall.cli.check.address import check_address
from dicehall.cli.check.finding import Finding
from dicehall.cli.check.folder import check_folder
from dicehall.cli.check.settings import check_relay, check_settings
from dicehall.core.errors import OperatorError


def run(arguments: argparse.Namespace) -> None:
    failed = []
    for subject, (verdict, advice) in _findings(arguments):
        print(f"{verdict:<5} {subject:<9} {' '.join(advice.splitlines())}", flush=True)
        if verdict == "FAIL":
            failed.append(subject)
    if failed:
        raise OperatorError(f"Put right what failed, and check again: {', '.join(failed)}.")


def _findings(arguments: argparse.Namespace) -> Iterator[tuple[str, Finding]]:
    finding, public_key = check_folder(arguments.data)
    yield "folder", finding
    finding, settings = check_settings(arguments.settings)
    yield "settings", finding
    unchecked = Finding("note", "Not checked until the settings are right.")
    yield "relay", check_relay(settings) if settings else unchecked
    yield "address", check_address(settings, public_key) if settings else unchecked
