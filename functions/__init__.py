"""The Lambda entry points. This runs before any of them, and shortens every cold start."""

import gc
import sys
from typing import Any, TypeVar

T = TypeVar("T")

# Nearly all that start-up makes lives on, so looking for garbage among it is wasted.
gc.disable()

# FastAPI imports this if it can, for a field of OpenAPI that we leave out. Only sign-in needs it.
_modules: dict[str, Any] = sys.modules
_modules.setdefault("email_validator", None)

from pydantic import BaseModel  # noqa: E402

# FastAPI would build dozens of models for OpenAPI as it is imported, and one route uses them.
BaseModel.model_config["defer_build"] = True


def started(handler: T) -> T:
    """Ends the start-up, once. What it made is frozen, so no request pays to look through it."""
    if not gc.isenabled():
        if _modules["email_validator"] is None:
            del _modules["email_validator"]
        gc.freeze()
        gc.set_threshold(100_000)
        gc.enable()
    return handler
