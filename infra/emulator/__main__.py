"""Deploys to the emulator, and prints its mail until told to stop."""

import signal
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import NoReturn

from botocore.exceptions import BotoCoreError, ClientError

from dicehall.cli.parser import port_number
from dicehall.core.errors import OperatorError
from infra.deploy.smoke import SIMULATOR
from infra.emulator import running

STOPS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


def main() -> None:
    parser = ArgumentParser(prog="make run-aws", description=__doc__)
    parser.add_argument("--port", default="8000", help="Default: 8000; 0 for any.")
    for stop in STOPS:
        signal.signal(stop, _stop)
    try:
        serve(port_number(parser.parse_args().port))
    except KeyboardInterrupt:
        with suppress(OSError):  # The terminal may have closed.
            _say("Stopped. The emulator and its data are gone.")
    except ArgumentTypeError as error:
        sys.exit(f"PORT: {error}.")
    except (OperatorError, BotoCoreError, ClientError, OSError) as error:
        sys.exit(" ".join(str(error).split()))


def serve(port: int) -> NoReturn:
    with running(port, _say) as emulator:
        _say(f"Dicehall is at {emulator.deploy()}")
        _say("It runs on an emulator of AWS, for this machine alone. Ctrl-C discards its data.")
        _say("Sign-in codes are printed here.")
        seen = 0
        while True:
            for mail in emulator.mail()[seen:]:
                seen += 1
                if mail.to != SIMULATOR:
                    _say(f"Mail to {mail.to}: {mail.subject}")
            time.sleep(0.5)


def _stop(*_: object) -> NoReturn:
    for stop in STOPS:
        signal.signal(stop, lambda *_: None)
    raise KeyboardInterrupt


def _say(line: str) -> None:
    print(line, flush=True)


main()
