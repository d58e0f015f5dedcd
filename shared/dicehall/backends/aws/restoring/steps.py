"""Puts a backup's items in the place of a table's.

The table itself stays, and with it the stack, the stream, TTL and point-in-time recovery. All else
is done to a copy, so until `_replace` a failure changes nothing.
"""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from dicehall import app
from dicehall.backends.aws import wiring
from dicehall.backends.aws.migrating import migrate_table
from dicehall.backends.aws.restoring.backups import Backups
from dicehall.backends.aws.restoring.copying import replace_items
from dicehall.backends.aws.restoring.functions import Functions
from dicehall.backends.aws.restoring.note import Note, Overtaken, read_note, replace_note
from dicehall.backends.aws.restoring.times import in_utc
from dicehall.backends.aws.settings import Settings
from dicehall.backends.aws.store import DynamoStore
from dicehall.backends.aws.upkeep import NEXT_RUN_WITHIN
from dicehall.core.days import moment
from dicehall.core.errors import OperatorError
from dicehall.core.ids import new_id
from dicehall.restoring import make_ready
from dicehall.services import uptime
from dicehall.services.hall import Hall, SignerUnavailable
from dicehall.services.restoring import Carried
from dicehall.store.interface import Format, R, StoreUnavailable
from dicehall.store.migrations import CURRENT, refuse_newer
from dicehall.store.record import Stored
from dicehall.store.unreadable import Unreadable


class Request(NamedTuple):
    backup: str
    """A time, or a backup's name or ARN."""
    table: str
    carrying: bool = True
    migrating: bool = True

    @property
    def command(self) -> str:
        flags = ["--no-carry-over"] * (not self.carrying) + ["--keep-format"] * (not self.migrating)
        return shlex.join(["dicehall", "restore", self.backup, "--table", self.table, *flags])


class Restored(NamedTuple):
    kept: str
    """The name of the backup of what was replaced."""
    format: Format
    carried: list[Carried]
    still_stopped: list[str]
    """The functions that the operator had stopped beforehand."""
    clean_up_commands: list[str]


class Restore:
    def __init__(self, request: Request, say: Callable[[str], None]) -> None:
        self._request, self._say, self._run = request, say, new_id()
        self._hall = wiring.build_hall(request.table, Settings(), ())
        self._store = wiring.store_of(self._hall)
        self._table = self._store.table
        refuse_newer(self._store.format())
        self._functions, self._backups = Functions(request.table), Backups(request.table)
        self._note = read_note(self._table)
        self._fetched: str | None = None

    def run(self) -> Restored:
        try:
            if self._note is None or self._note.stage == "closing":
                self._prepare()
            else:
                self._resume(self._note)
            if self._own_note.stage == "copying":
                self._replace()
            return self._open()
        except Overtaken:
            raise
        except (Exception, KeyboardInterrupt) as error:
            if self._note is None and self._fetched is None:
                raise
            raise OperatorError(f"{_cause(error)}. {self._give_up()}") from error

    def _prepare(self) -> None:
        copy_name, copy = self._fetch(self._request)
        self._functions = Functions(self._request.table)  # There may have been a deploy meanwhile.
        refuse_newer(present := self._store.format())
        if (found := copy.store.format()).number > present.number:
            self._refuse(
                f"That backup is in format {found.number}, and the table in {present.number}. "
                "Deploy the newer version first, and restore with that."
            )
        if not self._request.migrating and found.number == CURRENT.number:
            self._refuse(
                f"That backup has data of format {found.number}, which no older release can serve. "
                "Choose one from before the upgrade, or leave out --keep-format."
            )
        if (then := read_note(wiring.store_of(copy).table)) and then.stage == "copying":
            self._refuse(
                f"The table was being restored just then. Its backup from before is {then.kept}."
            )

        limits = self._functions.limits() | (self._note.limits if self._note else {})
        command = self._request.command
        self._write(
            Note(
                stage="closing", run=self._run, command=command, copy_name=copy_name, limits=limits
            )
        )
        self._close()
        self._say("Making the copy ready.")
        carried = make_ready(copy, _Insistent(self._store) if self._request.carrying else None)
        # Functions that have not been upgraded need the format that they have.
        if self._request.migrating and present.number == CURRENT.number and found != CURRENT:
            migrate_table(copy)
        self._say("Backing up the table as it is, which takes a minute.")
        kept = self._backups.keep(moment(copy.now()))
        self._functions.require_stopped()
        self._update(stage="copying", kept=kept, carried=carried)

    def _resume(self, note: Note) -> None:
        """Once the copying has begun, the only ways out are to finish it and to take it back."""
        if note.stage == "copying" and self._request.backup == note.kept:
            copy_name, _ = self._fetch(Request(note.kept, self._request.table, False, False))
            self._update(command=self._request.command, copy_name=copy_name, carried=[])
        elif self._request.command == note.command:
            self._update()
        else:
            raise OperatorError("Another restore has not finished")
        if note.stage == "copying":
            self._close()

    def _fetch(self, request: Request) -> tuple[str, Hall]:
        """Has DynamoDB make a copy of the backup, while the site is still open."""
        source = self._backups.find(request.backup)
        name = self._backups.copy_name(source, request.carrying, request.migrating)
        copy = self._hall_on(name)
        copy.secret(), copy.signer.public_key()  # A lack of permission then closes nothing.
        self._backups.require_reachable(source, name)
        self._fetched = name
        meanwhile = "" if self._note else " The site stays open meanwhile."
        self._say(f"Fetching the table of {in_utc(source.at)} into {name}.{meanwhile}")
        self._backups.make_copy(source, name)
        return name, copy

    def _refuse(self, reason: str) -> None:
        assert self._fetched
        self._backups.delete_copy(self._fetched)
        self._fetched = None
        raise OperatorError(reason)

    def _close(self) -> None:
        self._say(
            f"Closing the site, and waiting {self._functions.longest_run} seconds for its "
            "functions to end. If this is cut short, run the same command again."
        )
        self._functions.stop()

    def _replace(self) -> None:
        self._say("Replacing the table's items.")
        copy = wiring.store_of(self._hall_on(self._own_note.copy_name))
        replace_items(self._table, copy.table, self._require_alone)
        if self._store.format() != CURRENT:
            self._functions.restart()
        self._functions.require_stopped()
        self._update(stage="opening")

    def _open(self) -> Restored:
        note = self._own_note
        self._functions.start(note.limits)
        with suppress(OperatorError):  # It is then named among the tables that are billed.
            self._backups.delete_copy(note.copy_name)
        stopped = [name for name, limit in note.limits.items() if limit == 0]
        commands = self._backups.clean_up_commands()
        restored = Restored(note.kept, self._store.format(), note.carried, stopped, commands)
        self._write(None)
        return restored

    def _give_up(self) -> str:
        """Opens the site if the table is as it was. Says how things stand."""
        had_opened = self._note and self._note.stage == "opening"
        left = f" The table {self._fetched} may be left, and billed."
        with suppress(OperatorError, StoreUnavailable, KeyboardInterrupt):
            self._note = note = read_note(self._table)  # The last write may or may not have landed.
            if note and note.stage == "closing" and note.run == self._run:
                self._note_outage()
                self._functions.start(note.limits)
                self._write(None)
            commands = "; ".join(self._backups.clean_up_commands())
            left = commands and f" If you will not run this again, end what is billed: {commands}"
        if self._note is None:
            state = "restored" if had_opened else "unchanged"
            return f"The table is {state}, and the site is open.{left}"
        finish = f"Run `{self._note.command}` to finish"
        if self._note.stage == "copying":
            back = Request(self._note.kept, self._request.table).command
            undo = f", or `{back}` to go back" if back != self._note.command else ""
            return f"The site is closed, and its table partly restored. {finish}{undo}."
        state = "restored" if self._note.stage == "opening" else "unchanged"
        return f"The table is {state}, but the site may be closed. {finish}."

    def _note_outage(self) -> None:
        """The upkeep would miss one of under a minute, and a turn's clock is shorter than that."""
        with suppress(StoreUnavailable, Unreadable):
            if self._store.format() == CURRENT:
                uptime.note(self._hall, next_within=NEXT_RUN_WITHIN, returning=True)

    @property
    def _own_note(self) -> Note:
        assert self._note
        return self._note

    def _update(self, **fields: object) -> None:
        self._write(self._own_note.model_copy(update={"run": self._run, **fields}))

    def _write(self, note: Note | None) -> None:
        replace_note(self._table, self._note, note)
        self._note = note

    def _require_alone(self) -> None:
        if read_note(self._table) != self._note:
            raise Overtaken

    def _hall_on(self, table: str) -> Hall:
        return wiring.build_hall(table, self._functions.settings, app.features())


class _Insistent:
    """The table as an archive. It will answer again, unlike a damaged folder, so skip nothing."""

    def __init__(self, store: DynamoStore) -> None:
        self._store = store

    def get(self, kind: type[R], key: str) -> R | None:
        with self._insisting():
            return self._store.get(kind, key)

    def scan(self, collection: str) -> Iterator[list[Stored]]:
        with self._insisting():
            yield from self._store.scan(collection)

    @contextmanager
    def _insisting(self) -> Iterator[None]:
        try:
            yield
        except StoreUnavailable as error:
            raise OperatorError(_cause(error)) from None


def _cause(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "Stopped"
    if isinstance(error, StoreUnavailable | SignerUnavailable):
        return f"Cannot use {error}"
    return str(error).rstrip(".") if isinstance(error, OperatorError) else f"Failed with {error!r}"
