"""Builds a hall from a data folder and the settings."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from dicehall.local.disk import Disk
from dicehall.local.folder import DataFolder
from dicehall.local.mail import LocalMailbox
from dicehall.local.occasional import Occasional
from dicehall.local.opening import opened
from dicehall.local.settings import Settings
from dicehall.local.store import SqliteStore
from dicehall.local.switchboard import Switchboard, room_for_sockets
from dicehall.play.clubs.weekly import safe_to_purge_at
from dicehall.play.hall import Hall
from dicehall.play.upkeep import run_upkeep
from dicehall.play.uptime import trusts_clock

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Embedded:
    hall: Hall
    store: SqliteStore
    folder: DataFolder

    def upkeep(self) -> None:
        """Also drops what has expired, which on AWS is left to TTL."""
        try:
            run_upkeep(self.hall)
        finally:
            if trusts_clock(self.hall):
                self.store.purge(safe_to_purge_at(self.hall))
            else:
                self.store.empty_log()
            LocalMailbox(self.folder.mail).purge()


@contextmanager
def open_embedded(
    folder: DataFolder, settings: Settings, clock: Callable[[], float] = time.time
) -> Iterator[Embedded]:
    with opened(folder) as (store, signer, secret):
        mailer = settings.relay or LocalMailbox(folder.mail)
        sockets = Switchboard(room_for_sockets(), settings)
        hall = Hall(
            store,
            signer,
            mailer,
            lambda: secret,
            settings,
            clock,
            sockets=sockets,
            probe_writes=store.probe,
            has_room_to_spare=Disk(folder.path).has_room_to_spare,
            warn_of_mail=Occasional(log).warn,
        )
        with hall.mail_workers:  # A mail in flight may yet need the store, for its refund.
            yield Embedded(hall, store, folder)
