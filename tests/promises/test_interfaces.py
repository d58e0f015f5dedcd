from argparse import ArgumentParser
from copy import deepcopy

import pytest
from pydantic import Field, create_model

from dicehall.backends.embedded.settings import Settings
from infra.template import read_template
from tests.promises.interfaces import breaks, command_line, interfaces, makefile, settings, template
from tests.promises.releases import ROOT, VERSIONS, released


@pytest.mark.parametrize("version", VERSIONS)
def test_released_commands_flags_and_settings_are_still_taken(version):
    assert list(breaks(released(version, "interfaces"), interfaces())) == []


def toy_command(name="serve", flag="--port", choices=("a", "b"), **options):
    parser = ArgumentParser()
    command = parser.add_subparsers().add_parser(name)
    command.add_argument("mode", choices=choices)
    command.add_argument(flag, **{"default": 8000} | options)
    return command_line("toy", lambda: parser.parse_args([]))


@pytest.mark.parametrize(
    ("change", "report"),
    [
        ({"name": "host"}, "toy serve is gone"),
        ({"flag": "--listen"}, "toy serve.--port is gone"),
        ({"required": True}, "toy serve.--port became required"),
        ({"default": 80}, "toy serve.--port changed its default"),
        ({"action": "store_true"}, "toy serve.--port changed its type"),
        ({"choices": ["a"]}, "toy serve.argument 1 lost a value"),
    ],
)
def test_a_broken_command_is_noticed(change, report):
    assert report in breaks(toy_command(), toy_command(**change))


def test_choices_may_become_subcommands_but_none_may_go():
    parser = ArgumentParser()
    modes = parser.add_subparsers().add_parser("serve").add_subparsers()
    modes.add_parser("a").add_argument("--port", default=8000)
    split = command_line("toy", lambda: parser.parse_args([]))
    assert list(breaks(toy_command(choices=["a"]), split)) == []
    assert list(breaks(toy_command(), split)) == ["toy serve.argument 1 lost a value"]


@pytest.mark.parametrize(
    ("fields", "report"),
    [
        ({"region": str}, "DICEHALL_REGION became required"),
        ({"daily_mail_cap": (int, Field(10_000, ge=5))}, "DAILY_MAIL_CAP has a tighter minimum"),
    ],
)
def test_a_broken_setting_is_noticed(fields, report):
    changed = create_model("Changed", __base__=Settings, **fields)
    assert report in next(breaks({"": settings(Settings)}, {"": settings(changed)}))


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (lambda t: t["Parameters"].pop("Contact"), "Contact is gone"),
        (lambda t: t["Parameters"]["Contact"].pop("Default"), "Contact became required"),
        (lambda t: t["Parameters"]["Contact"].update(MaxLength=9), "tighter maxLength"),
        (lambda t: t["Parameters"]["Domain"].update(AllowedPattern="[a-z.]*"), "tighter pattern"),
        (lambda t: t["Outputs"].pop("Url"), "template outputs.Url is gone"),
    ],
)
def test_a_broken_template_is_noticed(damage, report):
    damaged = deepcopy(read_template())
    damage(damaged)
    assert report in "\n".join(breaks(template(read_template()), template(damaged)))


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("\nprove:", "\nproof:", "make targets.prove is gone"),
        ("$(BIND)", "$(HOST)", "make variables.BIND is gone"),
        ("DATA ?= data", "DATA ?= var", "make variables.DATA changed its default"),
    ],
)
def test_a_broken_makefile_is_noticed(old, new, report):
    text = (ROOT / "Makefile").read_text()
    assert list(breaks(makefile(text), makefile(text.replace(old, new)))) == [report]
