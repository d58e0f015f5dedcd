"""Commands, flags and settings, each as the JSON Schema of what may be given to it."""

import re
import runpy
import warnings
from argparse import SUPPRESS, ArgumentParser
from importlib.metadata import entry_points
from pathlib import PurePath
from unittest.mock import patch

from dicehall.api import routers
from dicehall.backends.embedded.settings import Settings
from dicehall.services.setting_values import PREFIX
from infra.deploy.options import parse_options
from infra.template import read_template
from tests.promises.releases import ROOT
from tests.support.compatibility import differences

PACKAGES = ("shared/dicehall", "infra", "bench")
UNDOCUMENTED = ("environment of ", "python -m dicehall.api.schema")
"""Releases recorded these too, though no user doc shows them."""
RELEASED_PATHS = {
    "shared/dicehall/games/knucklebones/puzzles.tsv": "shared/dicehall/rules/puzzles.tsv"
}
"""A default that names a file of the source follows that file when it moves."""
PARAMETER_RULES = {
    "AllowedValues": "enum",
    "Default": "default",
    "MaxLength": "maxLength",
    "MaxValue": "maximum",
    "MinLength": "minLength",
    "MinValue": "minimum",
    "Type": "type",
}


def interfaces():
    [command] = entry_points(group="console_scripts", name="dicehall")
    return {
        **command_line("dicehall", lambda: command.load()([])),
        **command_line("make deploy", lambda: parse_options([])),
        **_scripts(),
        **makefile((ROOT / "Makefile").read_text()),
        **template(read_template()),
        "embedded settings": settings(Settings),
        "tool settings": _names(_variables_read_by_tools()),
        "routes": _names(_routes()),
    }


def breaks(released, current):
    for name, schema in released.items():
        if name.startswith(UNDOCUMENTED):
            continue
        if name in current:
            yield from differences(name, schema, _as_released(name, schema, current), sent=True)
        else:
            yield f"{name} is gone"


def _as_released(name, released, current):
    """Folds subcommands into their command, where a release had them as its first argument."""
    choices = released.get("properties", {}).get("argument 1", {}).get("enum", ())
    actions = [each for each in choices if f"{name} {each}" in current]
    if not actions:
        return current[name]
    properties = {"argument 1": {"type": "value", "enum": actions}}
    for action in actions:
        for spelling, rules in current[f"{name} {action}"]["properties"].items():
            properties[re.sub(r"\d+$", lambda place: str(int(place[0]) + 1), spelling)] = rules
    return {"properties": properties | current[name]["properties"]}


def _names(names):
    return {"properties": {name: {} for name in sorted(names)}}


def _routes():
    """With those that the OpenAPI schema leaves out."""
    routes = (route for router in routers() for route in router.routes)
    return [f"{verb} {route.path}" for route in routes for verb in getattr(route, "methods", ())]


class _Parsing(Exception):
    """Stops a command as it is about to read its arguments."""


def command_line(name, start):
    def stop(parser, *_):
        raise _Parsing(parser)

    try:
        with patch.object(ArgumentParser, "parse_args", stop):
            start()
    except _Parsing as stopped:
        return dict(_commands(name, *stopped.args))
    raise AssertionError(f"{name} read no arguments")


def _commands(name, parser):
    properties, required, place = {}, [], 0
    for action in parser._actions:  # argparse has no public way to list them.
        if isinstance(action.choices, dict) and action.nargs == "A...":
            for subcommand, subparser in action.choices.items():
                yield from _commands(f"{name} {subcommand}", subparser)
            continue
        place += not action.option_strings
        spellings = action.option_strings or [f"argument {place}"]
        properties |= dict.fromkeys(spellings, _argument(action))
        required += spellings[-1:] if action.required else []
    yield name, {"properties": properties, "required": required}


def _argument(action):
    rules = {"type": {0: "switch", "*": "list", "+": "list"}.get(action.nargs, "value")}
    if action.choices:
        rules["enum"] = list(action.choices)
    has_default = action.nargs != 0 and action.default != SUPPRESS
    if has_default and isinstance(action.default, str | int | float | PurePath):
        default = str(action.default).removeprefix(f"{ROOT}/")
        rules["default"] = RELEASED_PATHS.get(default, default)
    return rules


def _sources():
    """Each module's text, by its name."""
    found = {}
    for package in map(ROOT.joinpath, PACKAGES):
        for file in sorted(package.rglob("*.py")):
            parts = file.relative_to(package.parent).with_suffix("").parts
            if "node_modules" not in parts:
                found[".".join(parts).removesuffix(".__init__")] = file.read_text(encoding="utf-8")
    return found


def _scripts():
    found = {}
    for module, source in _sources().items():
        if not (module.endswith(".__main__") or '__name__ == "__main__"' in source):
            continue
        name = f"python -m {module.removesuffix('.__main__')}"
        found[name] = {}
        if ".parse_args(" in source:
            found |= command_line(name, lambda module=module: _run_as_script(module))
    return found


def _run_as_script(module):
    with warnings.catch_warnings(action="ignore"):  # That it has been imported already.
        runpy.run_module(module, run_name="__main__")


def _variables_read_by_tools():
    tools = (source for module, source in _sources().items() if module.startswith("infra."))
    return re.findall(r'os\.environ\.get\("(\w+)"', "\n".join(tools))


def makefile(text):
    defaults = dict(re.findall(r"^(\w+) \?= (.*)", text, re.MULTILINE))
    internal = re.findall(r"^(\w+) := ", text, re.MULTILINE)
    variables = sorted(set(re.findall(r"\$\((\w+)\)", text)) - set(internal))
    return {
        "make targets": _names(re.findall(r"^([a-z][\w-]*):(?!=)", text, re.MULTILINE)),
        "make variables": {
            "properties": {
                name: {"default": defaults[name]} if name in defaults else {} for name in variables
            }
        },
    }


def settings(model):
    schema = model.model_json_schema()
    return {
        "properties": {
            f"{PREFIX}{name.upper()}": rules for name, rules in schema["properties"].items()
        },
        "required": [f"{PREFIX}{name.upper()}" for name in schema.get("required", ())],
    }


def template(stack):
    parameters = stack["Parameters"]
    return {
        "template parameters": {
            "properties": {name: _parameter(rules) for name, rules in parameters.items()},
            "required": [name for name, rules in parameters.items() if "Default" not in rules],
        },
        "template outputs": _names(stack["Outputs"]),
    }


def _parameter(rules):
    schema = {ours: rules[theirs] for theirs, ours in PARAMETER_RULES.items() if theirs in rules}
    if "AllowedPattern" in rules:
        schema["pattern"] = f"^(?:{rules['AllowedPattern']})$"
    return schema
