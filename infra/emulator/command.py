"""Deploys to the emulator, and prints its mail until told to stop."""

import re
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from typing import NoReturn

from botocore.exceptions import BotoCoreError, ClientError

from dicehall.cli.parser import port_number
from dicehall.core.errors import OperatorError
from infra.deploy.smoke import SIMULATOR
from infra.emulator.emulator import running
from infra.emulator.environment import REGION


def main() -> None:
    parser = ArgumentParser(prog="make run-aws", description=__doc__)
    parser.add_argument("--port", default="8000", help="Default: 8000; 0 for any.")
    try:
        serve(port_number(parser.parse_args().port))
    except ArgumentTypeError as error:
        sys.exit(f"PORT: {error}.")
    except (OperatorError, BotoCoreError, ClientError, OSError) as error:
        sys.exit(" ".join(str(error).split()))


def serve(port: int) -> NoReturn:
    with running(port) as emulator:
        site, endpoint = emulator.deploy(), emulator.environment["AWS_ENDPOINT_URL"]
        print(
            f"Dicehall is at {site}\n"
            "Only this machine can open it, so join a match or a party from a private window.\n"
            f"The emulator is at {endpoint}, in {REGION}. Its key and secret are both `test`.\n"
            f"To run `dicehall` on its table: {emulator.write_command()} moderate suspects\n"
            "Sign-in codes are printed here. Ctrl-C stops the emulator, and discards its data.",
            flush=True,
        )
        seen = 0
        while True:
            for mail in emulator.mail()[seen:]:
                seen += 1
                if mail.to != SIMULATOR:
                    links = re.findall(r"http://\S+", mail.text)
                    print(f"Mail to {mail.to}: {mail.subject}", *links, sep="\n  ", flush=True)
            time.sleep(0.5)
