"""The options and argument types that several subcommands share."""

import argparse
from os.path import expanduser
from pathlib import Path
from typing import TypeAlias

from dicehall.backends.embedded.folder import DataFolder

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def typed_path(text: str) -> Path:
    return Path(expanduser(text))  # noqa: PTH111 - this one never raises


def data_folder(text: str) -> DataFolder:
    return DataFolder(typed_path(text))


def add_settings_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--settings",
        type=typed_path,
        metavar="FILE",
        help="lines like DICEHALL_NAME='value', for those that the environment does not set",
    )


def add_data_option(parser: "argparse._ActionsContainer") -> argparse.Action:
    return parser.add_argument(
        "--data",
        type=data_folder,
        default="data",
        metavar="DIR",
        help="the data folder (default: data)",
    )
