"""The one list of features. To add or remove one, add or remove its folder and its line here.

These files of a feature's folder are found by their names, and each is optional:

- `routes.py` has its `router`, any `PROBLEM_FIELDS` that its refusals carry, and the paths of
  any `PUBLIC_FORMS`, which other sites may post;
- `feature.py` has its `FEATURE`: the hooks that it handles, and its kinds of job;
- `moderation.py` may `register` actions of `dicehall moderate`, and `report_suspects`;
- `restoring.py` has the `STEPS` by which a restore carries over what must not be undone,
  and may `finish` the restored hall;
- `migrations.py` has the `STEPS` that bring its records to the present format.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from dicehall.services.feature import Feature

FEATURES = {
    # Its folder, and the Lambda function that serves its routes. Hooks run in this order.
    "accounts": "auth",
    "daily": "daily",
    "puzzles": "daily",
    "matches": "matches",
    "queue": "matches",  # Before ratings, since the computer's reply may end a match.
    "progress": "daily",
    "ratings": "daily",
    "rivals": "matches",
    "parties": "parties",
    "clubs": "clubs",
    "push": "auth",
    "site": "auth",
    "turn_mail": "auth",
}


def modules(name: str, *, function: str | None = None) -> list[ModuleType]:
    """Imports the module of that name from each feature that has one, or from one function's."""
    folders = (folder for folder, its in FEATURES.items() if function in (None, its))
    names = (f"dicehall.{folder}.{name}" for folder in folders)
    return [import_module(each) for each in names if find_spec(each)]


def features() -> list[Feature]:
    """Every feature's hooks and jobs. Whatever commits needs all of them, whichever it serves."""
    return [module.FEATURE for module in modules("feature")]
