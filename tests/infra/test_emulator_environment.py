"""Whatever the shell has set, what is meant for the emulator goes there, with its dummy key."""

import subprocess
import sys

import pytest

from infra.emulator.environment import sealed_environment
from tests.emulator.shell import Decoy, shell_of_an_aws_user

CHILD = """import boto3
boto3.client("s3").head_bucket(Bucket="any")"""
OWN_CLIENT = """import sys
from infra.emulator.clients import connect
connect("s3", sys.argv[1]).head_bucket(Bucket="any")"""


@pytest.fixture
def servers(tmp_path, monkeypatch):
    """Stand-ins for the emulator, for the proxy that leads nowhere, and for all of AWS."""
    with Decoy() as emulator, Decoy() as dead_end, Decoy() as aws:
        for name, value in shell_of_an_aws_user(tmp_path, aws.url).items():
            monkeypatch.setenv(name, value)
        yield emulator, dead_end, aws
    assert aws.requests == []
    assert not (tmp_path / "asked").exists()


def python(script, *arguments, env=None):
    subprocess.run([sys.executable, "-c", script, *arguments], env=env, check=True)


def assert_dummy_key(emulator):
    [(path, headers)] = emulator.requests
    assert path == "/any"
    assert "Credential=test/" in headers["Authorization"]
    assert "X-Amz-Security-Token" not in headers


def test_a_child_asks_the_emulator(servers, tmp_path):
    emulator, dead_end, _ = servers
    python(CHILD, env=sealed_environment(emulator.url, dead_end.url, tmp_path))
    assert_dummy_key(emulator)


def test_this_process_asks_the_emulator(servers):
    emulator, _, _ = servers
    python(OWN_CLIENT, emulator.url)
    assert_dummy_key(emulator)


def test_a_child_that_asks_another_host_meets_the_dead_end(servers, tmp_path):
    emulator, dead_end, _ = servers
    with Decoy("127.0.0.2") as other:
        script = f"import urllib.request; urllib.request.urlopen({other.url!r})"
        python(script, env=sealed_environment(emulator.url, dead_end.url, tmp_path))
    assert (other.requests, [path for path, _ in dead_end.requests]) == ([], [other.url])
