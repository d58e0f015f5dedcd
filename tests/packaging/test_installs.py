"""Dicehall installed outside the checkout, as an operator would install it."""

import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.browser import puzzles
from tests.browser.ranked_path import walk_ranked_path
from tests.support.browser import Visitors
from tests.support.clock import NOON, Clock
from tests.support.outside import Outside, get_a_push, hold_a_party, play_everything
from tests.support.process import run, serving
from tests.support.push_service import open_push_service

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
LOCKED = ["--constraint", ROOT / "requirements/server.txt"]
IMPORT_ALL = """
import importlib, pkgutil, dicehall
for module in pkgutil.walk_packages(dicehall.__path__, "dicehall."):
    importlib.import_module(module.name)
"""


def copy_of_source(tmp_path):
    """A copy of the working tree, since a build here would replace the client under other tests."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def build_wheel(source, **options):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    return subprocess.run(command, cwd=source, capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = copy_of_source(tmp_path_factory.mktemp("wheel"))
    built = build_wheel(source)
    assert built.returncode == 0, built.stderr
    return next(source.glob("dist/*.whl"))


def install(requirement, folder, choice=LOCKED):
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, folder], check=True)
    subprocess.run(
        [UV, "pip", "install", "--quiet", "--python", folder, *choice, requirement], check=True
    )
    return folder / "bin/dicehall"


@contextmanager
def serving_without_node(command, data):
    clock = Clock(NOON, ticking=True)
    with open_push_service(clock) as service:
        env = os.environ | {"PATH": str(command.parent), "DICEHALL_PUSH_ORIGINS": service.origin}
        with serving(data, command=command, clock=clock, cwd=data.parent, env=env) as server:
            yield server.url, clock, service


def plays_the_ranked_daily(browser, command, tmp_path):
    with (
        serving_without_node(command, tmp_path / "data") as (url, clock, _),
        Visitors(browser, url, clock) as visitors,
    ):
        walk_ranked_path(visitors.new_page(), url, tmp_path / "data/mail")


def plays_everything(browser, command, tmp_path):
    """Then it is backed up, restored and checked, so that every command is known to load."""
    data = tmp_path / "everything"
    with (
        serving_without_node(command, data) as (url, clock, service),
        Visitors(browser, url, clock) as visitors,
    ):
        site = Outside(url, data / "mail")
        play_everything(site, clock)
        hold_a_party(site, clock)
        get_a_push(site, clock, service)
        page = visitors.new_page()
        page.goto(puzzles.PATH)
        puzzles.finish(page)
    for arguments in ["backup", tmp_path / "copy"], ["restore", tmp_path / "copy"], ["check"]:
        done = run(*arguments, "--data", data, command=command)
        assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.prove
def test_a_built_wheel_serves_the_whole_site(browser, wheel, tmp_path):
    packed = ZipFile(wheel)
    assert "dicehall/client/index.html" in packed.namelist()
    for data, source in [
        ("oracle-weights.json", "frontend/src/games/knucklebones/oracle/weights.json"),
        ("puzzles.tsv", "shared/dicehall/games/knucklebones/puzzles.tsv"),
    ]:
        assert packed.read(f"dicehall/games/knucklebones/{data}") == (ROOT / source).read_bytes()
    plays_the_ranked_daily(browser, install(wheel, tmp_path / "venv"), tmp_path)


@pytest.mark.prove
def test_a_wheel_serves_the_daily_a_rated_match_a_party_and_a_push(browser, wheel, tmp_path):
    plays_everything(browser, install(wheel, tmp_path / "venv"), tmp_path)


@pytest.mark.prove
def test_an_install_from_git_serves_the_whole_site(browser, tmp_path):
    command = install(f"git+{ROOT.as_uri()}", tmp_path / "venv")
    plays_the_ranked_daily(browser, command, tmp_path)
    plays_everything(browser, command, tmp_path)


@pytest.mark.prove
def test_so_does_one_with_the_oldest_libraries_that_are_allowed(browser, wheel, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"].values()
    floors = [*project["dependencies"], *(each for extra in extras for each in extra)]
    assert all(">=" in each for each in floors)
    # Only what is named here counts as direct. The wheel's own requirements would get the newest.
    command = install(wheel, tmp_path / "venv", ["--resolution", "lowest-direct", *floors])
    subprocess.run([command.with_name("python"), "-c", IMPORT_ALL], cwd=tmp_path, check=True)
    plays_everything(browser, command, tmp_path)


def test_without_its_client_there_is_no_wheel(tmp_path):
    source = copy_of_source(tmp_path)
    built = build_wheel(source, env={"PATH": ""})
    assert "needs Node" in built.stderr
    assert not list(source.glob("dist/*.whl"))


def test_the_repository_has_no_symbolic_link():
    """Where Git cannot make one, it leaves a file that holds the target's path."""
    listing = subprocess.check_output(["git", "ls-files", "--stage"], cwd=ROOT, text=True)
    assert [line for line in listing.splitlines() if line.startswith("120000")] == []


def test_lock_files_name_no_registry():
    for lock in (
        *ROOT.glob("requirements/*.txt"),
        ROOT / "frontend/package-lock.json",
        *ROOT.glob("bench/*/package-lock.json"),
    ):
        text = lock.read_text()
        assert '"resolved"' not in text
        assert lock.suffix == ".json" or "://" not in text
