from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def at_once(*calls):
    """Runs the calls in threads released together, and gives their results in order."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


class Overtaken:
    """A store on which `other` runs just before the first commit."""

    def __init__(self, store, other):
        self._store, self._others = store, [other]

    def __getattr__(self, name):
        return getattr(self._store, name)

    def commit(self, *changes):
        if self._others:
            self._others.pop()()
        self._store.commit(*changes)
