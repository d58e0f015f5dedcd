"""`dicehall serve` runs the embedded server."""

import argparse

from dicehall.backends.embedded.server import serve
from dicehall.backends.embedded.settings import read_settings


def run(arguments: argparse.Namespace) -> None:
    serve(arguments.host, arguments.port, arguments.data, read_settings(arguments.settings))
