"""Times `make run-aws`, step by step, until the site answers. Install it by one run first."""

import subprocess
import sys
import time

import httpx

from infra.tools import ROOT

READY = "Dicehall is at "


def main() -> None:
    began = time.monotonic()

    def note(what: str) -> None:
        print(f"{time.monotonic() - began:5.1f} s  {what}", flush=True)

    command = ["make", "--silent", "run-aws", "PORT=0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as make:
        assert make.stdout
        try:
            for line in map(str.strip, make.stdout):
                note(line)
                if line.startswith(READY):
                    httpx.get(line.removeprefix(READY), trust_env=False).raise_for_status()
                    note("The site has answered")
                    break
            else:
                sys.exit("It stopped before the site was up.")
        finally:
            make.terminate()
            make.communicate()
    note("All is stopped and deleted")


if __name__ == "__main__":
    main()
