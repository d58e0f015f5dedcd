from dicehall.store.interface import StoreUnavailable


class Failing:
    """A store that stops taking writes after so many."""

    def __init__(self, store, writes):
        self._store, self._writes = store, writes

    def __getattr__(self, name):
        return getattr(self._store, name)

    def commit(self, *changes):
        self._writes -= 1
        if self._writes < 0:
            raise StoreUnavailable("down")
        self._store.commit(*changes)
