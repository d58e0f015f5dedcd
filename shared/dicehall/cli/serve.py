"""`dicehall serve` runs the embedded server."""

import argparse

from dicehall.cli.options import Subparsers, add_data_option, add_settings_option


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("serve", help="run the whole site in one process")
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 for any")
    add_data_option(parser)
    add_settings_option(parser)
    parser.set_defaults(run=_run)


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _run(arguments: argparse.Namespace) -> None:
    from dicehall.backends.embedded.server import serve
    from dicehall.backends.embedded.settings import read_settings

    serve(arguments.host, arguments.port, arguments.data, read_settings(arguments.settings))
