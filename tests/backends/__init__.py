"""The back ends that the contract and API suites run on.

Each folder's `backend.py` has two context managers. `open_store(tmp_path)` gives an empty store.
`open_backend(tmp_path, clock, policy)` gives a site at https://dice.example with:

- `hall`, on the same store, for arranging and for operators' commands;
- `client(ip)`, an httpx client with a cookie jar of its own;
- `socket(ip, address, headers)`, an open socket as in `tests/support/sockets.py`;
- `mails()`, every `Mail` sent, oldest first;
- `upkeep()`, one run of the upkeep, which drops no expired record;
- `run_prompt_jobs()`, which runs those that are due, and waits for them. None runs by itself;
- `beat()`, the note that the server is up, which it makes `beat_every` seconds while a clock runs.
  Until the first, it counts as having always been up, however a test moves the clock;
- `restart()`, the first such note of a server that was stopped.
"""

from importlib import import_module

import pytest

NAMES = ["embedded", "aws"]
ORIGIN = "https://dice.example"

only_embedded = pytest.mark.parametrize("backend", ["embedded"], indirect=True)
only_on_aws = pytest.mark.parametrize("backend", ["aws"], indirect=True)
on_aws_in_prove = pytest.mark.parametrize(
    "backend", ["embedded", pytest.param("aws", marks=pytest.mark.prove)], indirect=True
)
"""For a fine rule: it runs on both back ends, and on the slower one only in `make prove`."""
on_both_hosts = pytest.mark.parametrize(
    "host", ["embedded", pytest.param("aws", marks=pytest.mark.prove)], indirect=True
)
"""For what a restore keeps, of a table as of a folder."""


def backend_named(name):
    return import_module(f"tests.backends.{name}.backend")
