"""Finds what each feature adds to a test of the whole server, as `app.modules` does its code."""

from importlib import import_module
from pathlib import Path

from dicehall.app import FEATURES

TESTS = Path(__file__).parents[1]


def from_each_feature(name):
    """The module of that name in each feature's folder of tests that has one."""
    folders = [folder for folder in FEATURES if (TESTS / folder / f"{name}.py").exists()]
    return [import_module(f"tests.{folder}.{name}") for folder in folders]
