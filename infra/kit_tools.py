"""Finds the programs that test the hosting kit. Run as a module, it installs what it can."""

import sys

from infra.chromium import install_with_apt
from infra.engines import Program

CADDY = Program("CADDY", ("caddy",), "caddy")
SYSTEMD_ANALYZE = Program("SYSTEMD_ANALYZE", ("systemd-analyze",), "systemd")


def missing() -> list[Program]:
    return [each for each in (CADDY, SYSTEMD_ANALYZE) if not each.find()]


def main() -> None:
    if packages := [each.package for each in missing()]:
        install_with_apt(packages)
    # The other long runs can go ahead. The kit's will fail, with the same advice.
    for program in missing():
        print(program.advice(), file=sys.stderr)


if __name__ == "__main__":
    main()
