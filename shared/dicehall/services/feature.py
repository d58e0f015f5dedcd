"""What a feature's `feature.py` declares, so that the hall calls on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicehall.services.hooks import Handler
from dicehall.services.jobs import JobKind


@dataclass(frozen=True)
class Feature:
    hooks: Sequence[Handler] = ()
    jobs: Sequence[JobKind] = ()
