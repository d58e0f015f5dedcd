"""Holds every use case that a test reaches to writing its matches through `commit_matches`."""

import sys
from contextlib import ExitStack, contextmanager
from traceback import walk_stack
from unittest.mock import patch

from dicehall.backends.aws.store import DynamoStore
from dicehall.backends.embedded.store import SqliteStore
from dicehall.matches.commit import commit_matches
from dicehall.matches.records import Match


@contextmanager
def only_through_commit_matches():
    """A test may still arrange a match in the store itself."""
    strays = []

    def watched(commit):
        def checking(store, *changes):
            if any(isinstance(getattr(each, "record", each), Match) for each in changes):
                strays.extend(_stray_writer())
            return commit(store, *changes)

        return checking

    with ExitStack() as patches:
        for store in SqliteStore, DynamoStore:
            patches.enter_context(patch.object(store, "commit", watched(store.commit)))
        yield
    assert not strays, f"These wrote a match without commit_matches: {strays}"


def _stray_writer():
    for frame, _ in walk_stack(sys._getframe()):
        if frame.f_globals.get("__name__", "").startswith("dicehall."):
            return [] if frame.f_code is commit_matches.__code__ else [frame.f_code.co_qualname]
    return []
