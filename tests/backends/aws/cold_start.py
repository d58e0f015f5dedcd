"""Starts a function in this process, and prints what it has loaded. It makes no AWS call."""

import gc
import json
import sys
from importlib import import_module
from pathlib import Path


def alive(kind):
    return [each for each in gc.get_objects() if kind in type(each).__mro__]


def main(function):
    import_module(f"functions.{function}")
    loaded = sorted(sys.modules)
    gc.unfreeze()  # Or `get_objects` would leave out all that start-up made.
    [hall] = alive(import_module("dicehall.services.hall").Hall)
    hooks = alive(import_module("dicehall.services.hooks").Hook)

    package = Path(import_module("dicehall").__file__).parent
    folders = (path.parent.name for path in package.glob("*/feature.py"))
    modules = [import_module(f"dicehall.{each}.feature") for each in folders if each != "services"]
    missing = [
        f"{each.call.__module__}.{each.call.__name__}"
        for module in modules
        for each in module.FEATURE.hooks
        if each.hook in hooks and each.call not in each.hook.handlers(hall)
    ]
    found = {"modules": loaded, "hooks": len(hooks), "missing_handlers": missing}
    print(json.dumps(found | {"collects_garbage": gc.isenabled()}))


if __name__ == "__main__":
    main(sys.argv[1])
