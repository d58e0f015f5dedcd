"""Puts a backup's items in the place of a table's.

The table itself stays, and with it the stack, the stream, TTL and point-in-time recovery. All else
is done to a copy, so until `_replace` a failure changes nothing.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from dicehall import app
from dicehall.backends.aws import wiring
from dicehall.backends.aws.migrating import migrate_table
from dicehall.backends.aws.restoring import failures
from dicehall.backends.aws.restoring.archive import TableArchive
from dicehall.backends.aws.restoring.backups import Backups
from dicehall.backends.aws.restoring.copying import replace_items
from dicehall.backends.aws.restoring.functions import Functions
from dicehall.backends.aws.restoring.note import Note, Overtaken, read_note, replace_note
from dicehall.backends.aws.restoring.request import Request
from dicehall.backends.aws.restoring.times import in_utc
from dicehall.backends.aws.settings import Settings
from dicehall.backends.aws.upkeep import NEXT_RUN_WITHIN
from dicehall.core.days import moment
from dicehall.core.errors import OperatorError
from dicehall.core.ids import new_id
from dicehall.restoring import make_ready
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.services.restoring import Carried
from dicehall.store.interface import Format, StoreUnavailable
from dicehall.store.migrations import CURRENT, refuse_newer
from dicehall.store.unreadable import Unreadable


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
        """The name of the copy that this run has asked for."""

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
            raise OperatorError(f"{failures.cause(error)}. {self._give_up()}") from error

    def _prepare(self) -> None:
        """Closes the site, makes the copy ready, and backs up the table."""
        request = self._request
        copy_name, copy = self._fetch(request)
        self._functions = Functions(request.table)  # There may have been a deploy meanwhile.
        refuse_newer(present := self._store.format())
        if reason := self._objection_to(copy, present):
            self._backups.delete_copy(copy_name)
            self._fetched = None
            raise OperatorError(reason)

        # An earlier run may have stopped the functions, and only its note has their own limits.
        limits = self._functions.limits() | (self._note.limits if self._note else {})
        self._write(
            Note(
                stage="closing",
                run=self._run,
                command=request.command,
                copy_name=copy_name,
                limits=limits,
            )
        )
        self._close()

        self._say("Making the copy ready.")
        carried = make_ready(copy, TableArchive(self._store) if request.carrying else None)
        # Functions that have not been upgraded need the format that they have.
        upgraded = present.number == CURRENT.number
        if request.migrating and upgraded and copy.store.format() != CURRENT:
            migrate_table(copy)

        self._say("Backing up the table as it is, which takes a minute.")
        kept = self._backups.keep(moment(copy.now()))
        self._functions.require_stopped()
        self._update(stage="copying", kept=kept, carried=carried)

    def _objection_to(self, copy: Hall, present: Format) -> str | None:
        found = copy.store.format().number
        if found > present.number:
            return (
                f"That backup is in format {found}, and the table in {present.number}. "
                "Deploy the newer version first, and restore with that."
            )
        if found == CURRENT.number and not self._request.migrating:
            return (
                f"That backup has data of format {found}, which no older release can serve. "
                "Choose one from before the upgrade, or leave out --keep-format."
            )
        if (then := read_note(wiring.store_of(copy).table)) and then.stage == "copying":
            return f"The table was being restored just then. Its backup from before is {then.kept}."
        return None

    def _resume(self, note: Note) -> None:
        """Once the copying has begun, the only ways out are to finish it and to take it back."""
        if note.stage == "copying" and self._request.backup == note.kept:
            as_it_was = self._request._replace(carrying=False, migrating=False)
            copy_name, _ = self._fetch(as_it_was)
            self._update(command=self._request.command, copy_name=copy_name, carried=[])
        elif self._request.command == note.command:
            self._update()  # Takes over from any run that is still going.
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
        state = "restored" if self._note and self._note.stage == "opening" else "unchanged"
        billed = f" The table {self._fetched} may be left, and billed."
        with suppress(OperatorError, StoreUnavailable, KeyboardInterrupt):
            self._note = note = read_note(self._table)  # The last write may or may not have landed.
            if note and note.stage == "closing" and note.run == self._run:
                self._record_outage()
                self._functions.start(note.limits)
                self._write(None)
            commands = "; ".join(self._backups.clean_up_commands())
            advice = f" If you will not run this again, end what is billed: {commands}"
            billed = advice if commands else ""
        if self._note:
            return failures.ways_out(self._note, self._request.table)
        return f"The table is {state}, and the site is open.{billed}"

    def _record_outage(self) -> None:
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
