"""The Python that other programs may call, and what would break them.

A module's public names are those in its `__all__`. Without one, they are all of the functions and
classes that it defines without an underscore.
"""

import ast
import inspect
from importlib import import_module
from inspect import Parameter
from textwrap import dedent
from types import FunctionType, MethodType

from pydantic import BaseModel

from tests.promises.releases import ROOT

PACKAGES = ("shared/dicehall", "infra", "bench")
PROTOCOL_METHODS = {"__call__", "__enter__", "__exit__", "__getitem__", "__iter__", "__len__"}
BY_POSITION = ("positional_only", "positional_or_keyword")
BY_NAME = ("positional_or_keyword", "keyword_only")


def sources():
    """Each module's text, by its name."""
    found = {}
    for package in map(ROOT.joinpath, PACKAGES):
        for file in sorted(package.rglob("*.py")):
            parts = file.relative_to(package.parent).with_suffix("").parts
            if "node_modules" not in parts:
                found[".".join(parts).removesuffix(".__init__")] = file.read_text(encoding="utf-8")
    return found


def declared_names(source):
    """Its `__all__`, or None."""
    for node in ast.parse(source).body:
        match node:
            case ast.Assign([ast.Name("__all__")], names):
                return ast.literal_eval(names)
            case ast.AnnAssign(ast.Name("__all__"), _, names):
                return ast.literal_eval(names)
    return None


def public_names(source):
    if (declared := declared_names(source)) is not None:
        return list(declared)
    definitions = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
    names = [node.name for node in ast.parse(source).body if isinstance(node, definitions)]
    return [name for name in names if not name.startswith("_")]


def surface():
    # A module with nothing public is not imported, since it may be a script.
    return {
        module: {
            name: describe(getattr(import_module(module), name)) for name in public_names(text)
        }
        for module, text in sources().items()
    }


def describe(thing):
    if not inspect.isclass(thing):
        return _callable(thing)
    described = {"kind": "class", "parameters": _constructor(thing), "members": _members(thing)}
    if issubclass(thing, tuple):
        described["unpacks_into"] = len(thing._fields)
    if issubclass(thing, BaseException):
        described["caught_as"] = [base.__name__ for base in thing.__mro__[1:-2]]
    return described


def _callable(thing):
    if not isinstance(inspect.unwrap(thing), FunctionType | MethodType):
        return {"kind": "value"}
    kind = "coroutine" if inspect.iscoroutinefunction(thing) else "function"
    return {"kind": kind, "parameters": _parameters(thing)}


def _parameters(function):
    """Each is `name kind need`."""
    variadic = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    return [
        f"{each.name} {each.kind.name.lower()} "
        + ("required" if each.default is each.empty and each.kind not in variadic else "optional")
        for each in inspect.signature(function).parameters.values()
    ]


def _constructor(kind):
    if issubclass(kind, BaseModel):
        return [
            f"{name} keyword_only {'required' if field.is_required() else 'optional'}"
            for name, field in kind.model_fields.items()
        ]
    try:
        return _parameters(kind)
    except ValueError:  # A built-in's, such as Exception's.
        return ["args var_positional optional"]


def _members(kind):
    """Methods and fields, with those inherited from our own classes and not from a library's."""
    home = kind.__module__.partition(".")[0]
    ours = [base for base in kind.__mro__ if base.__module__.partition(".")[0] == home]
    names = {name for base in ours for name in _names_in(base)} - {"model_config"}
    return {
        name: _callable(getattr(kind, name, None))
        for name in sorted(names)
        if not name.startswith("_") or name in PROTOCOL_METHODS
    }


def _names_in(kind):
    [definition] = ast.parse(dedent(inspect.getsource(kind))).body
    for node in definition.body:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                yield name
    for node in ast.walk(definition):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def breaks(released):
    """A name may move or be renamed, as long as the old one still leads to it."""
    for module_name, names in released.items():
        if module_name.endswith(".__main__") and not names and module_name in sources():
            continue
        try:
            module = import_module(module_name)
        except ModuleNotFoundError as error:
            yield f"{module_name} is gone ({error})"
            continue
        for name, then in names.items():
            where = f"{module_name}.{name}"
            if not hasattr(module, name):
                yield f"{where} is gone"
            elif name not in getattr(module, "__all__", [name]):
                yield f"{where} is missing from __all__"
            else:
                yield from _differences(where, then, describe(getattr(module, name)))


def _differences(where, then, now):
    if then["kind"] == "value":
        return
    if then["kind"] != now["kind"] and (then["kind"], now["kind"]) != ("function", "class"):
        yield f"{where} is no longer a {then['kind']}"
        return
    yield from _call_differences(where, then["parameters"], now["parameters"])
    if "unpacks_into" in then and then["unpacks_into"] != now.get("unpacks_into"):
        yield f"{where} no longer unpacks into {then['unpacks_into']} values"
    for base in set(then.get("caught_as", ())) - set(now.get("caught_as", ())):
        yield f"{where} is no longer caught as {base}"
    for name, member in then.get("members", {}).items():
        if name in now["members"]:
            yield from _differences(f"{where}.{name}", member, now["members"][name])
        else:
            yield f"{where}.{name} is gone"


def _call_differences(where, then, now):
    then, now = ([each.split() for each in parameters] for parameters in (then, now))
    unmatched = list(now)
    for place, (name, kind, need) in enumerate(then):
        heirs = [
            new
            for new_place, new in enumerate(now)
            if (kind not in BY_POSITION or (new[1] in BY_POSITION and new_place == place))
            and (kind not in BY_NAME or (new[1] in BY_NAME and new[0] == name))
            and (not kind.startswith("var_") or new[1] == kind)
        ]
        if not heirs:
            yield f"{where} no longer takes {name} as it did"
            continue
        unmatched.remove(heirs[0])
        if (need, heirs[0][2]) == ("optional", "required"):
            yield f"{where} now requires {name}"
    yield from (f"{where} now requires {name}" for name, _, need in unmatched if need == "required")


def undeclared(modules, releases):
    """Modules that would promise something new without saying so."""
    for module, source in modules.items():
        if declared_names(source) is not None:
            continue
        known = [release[module] for release in releases if module in release]
        old = sorted({name for names in known for name in names})
        if not known:
            yield f"{module} is new: list what others may rely on in `__all__`, even if nothing"
        elif gained := sorted(set(public_names(source)) - set(old)):
            yield f"{module} gained {gained}: declare `__all__ = {old}`, plus any you promise"
