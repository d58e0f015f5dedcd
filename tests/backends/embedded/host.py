"""A host who backs up and restores, and the visitors to their site."""

from contextlib import ExitStack, contextmanager
from itertools import count

from dicehall.accounts.records import Player
from dicehall.backends.embedded.folder import DataFolder
from dicehall.backends.embedded.settings import Settings
from tests.backends.embedded.backend import EmbeddedBackend, open_folder
from tests.support.people import Person, ok


class Host:
    """A back end whose folder can be restored under its visitors, who keep their cookies."""

    def __init__(self, dicehall, path, clock, policy):
        self._dicehall, self._clock, self._numbers = dicehall, clock, count()
        self.folder, self._held = DataFolder(path / "data"), ExitStack()
        self._visitors, self._settings = [], Settings(**dict(policy))
        self.start()

    def start(self):
        opening = open_folder(self.folder.path, self._clock, self._settings)
        embedded = self._held.enter_context(opening)
        self.hall, self._backend = embedded.hall, EmbeddedBackend(embedded, self._settings)
        for each in self._visitors:
            cookies, each.backend = each.http.cookies, self._backend
            each.http = self._backend.client(each.ip)
            each.http.cookies = cookies

    def stop(self):
        self._held.close()

    def visitor(self):
        self._visitors.append(Person(self._backend, self._clock))
        return self._visitors[-1]

    def account(self, name):
        """Signs in, or up."""
        self._clock.advance(minutes=6)  # Codes for one mailbox are limited.
        return self.visitor().sign_in(f"{name}@example.com", name)

    def back_up(self):
        path = self.folder.path.with_name(f"backup-{next(self._numbers)}")
        self._dicehall("backup", path, "--data", self.folder.path)
        return path

    def restore(self, backup, *options):
        self.stop()
        said = self._dicehall("restore", backup, "--data", self.folder.path, *options)
        self.start()
        return said

    def has(self, person):
        return self.hall.store.get(Player, person.id) is not None

    def board(self):
        rows = ok(self.visitor().get(f"/boards/daily/{self._clock.day}"))["entries"]
        return {row["nickname"]: row["score"] for row in rows}


@contextmanager
def open_host(dicehall, path, clock, policy):
    yield (host := Host(dicehall, path, clock, policy))
    host.stop()
