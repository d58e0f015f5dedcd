"""A table's backups, and their copies: DynamoDB restores only into a new table."""

import re
from datetime import datetime
from time import sleep
from typing import Any, NamedTuple

from dicehall.backends.aws.restoring.service import Service
from dicehall.backends.aws.restoring.times import EXAMPLE, in_utc, parse_time
from dicehall.core.errors import OperatorError
from dicehall.core.ids import digest

KEPT = "before-restore-"
BACKUP_REACH = 60
"""Seconds. A backup may take in what is written for this long after it is asked for."""
POLL_SECONDS = 5
MOST_NAMED = 5
ABSENT = ["ResourceNotFoundException"]
BEGUN = ["TableAlreadyExistsException", "TableInUseException"]
"""What a second try is told, if only the answer to the first was lost."""


class Source(NamedTuple):
    at: datetime
    arn: str | None = None
    """Of an on-demand backup. Without one, it is a point in time."""


class Backups:
    def __init__(self, table: str) -> None:
        self._table, self._dynamodb = table, Service("dynamodb")

    def find(self, typed: str) -> Source:
        """Takes a time, or a backup's name or ARN."""
        if at := parse_time(typed):
            return Source(at)
        every = self._listed()
        named = [each for each in every if typed in (each["BackupName"], each["BackupArn"])]
        own = [each for each in named if each["TableName"] == self._table]
        if named and not own:
            raise OperatorError(
                f"{typed} is a backup of another table, {named[0]['TableName']}. "
                "Its accounts can be found only with its own stack's secret."
            )
        if not own:
            names = [each["BackupName"] for each in every if each["TableName"] == self._table]
            known = f"Its latest are {', '.join(names[:MOST_NAMED])}" if names else "It has none"
            raise OperatorError(
                f"{typed!r} is neither a time, like {EXAMPLE}, nor a backup of {self._table}. "
                f"{known}."
            )
        # If an answer to `keep` is lost, it makes two that are alike, and waits for the newer.
        if len(own) > 1 and not typed.startswith(KEPT):
            choices = (f"{it['BackupArn']} ({in_utc(it['BackupCreationDateTime'])})" for it in own)
            raise OperatorError(f"Several backups are named so. Give one of {', '.join(choices)}.")
        if own[0]["BackupStatus"] != "AVAILABLE":
            raise OperatorError(f"The backup {typed} is not available ({own[0]['BackupStatus']}).")
        return Source(own[0]["BackupCreationDateTime"], own[0]["BackupArn"])

    def copy_name(self, source: Source, *treatment: bool) -> str:
        """It is the same for the same request, so a second run finds what the first has fetched."""
        return f"{self._table}-restoring-{digest(f'{source.arn or source.at} {treatment}')[:8]}"

    def require_reachable(self, source: Source, name: str) -> None:
        """A time may have left the window since its copy was made."""
        if source.arn is None and self._status_of(name) in (None, "DELETING"):
            self._require_in_window(source.at)

    def make_copy(self, source: Source, name: str) -> None:
        """Returns once it can be used, whichever run asked for it."""
        if self._settled_status_of(name) is None:
            target: dict[str, Any] = {"TargetTableName": name, "ignoring": BEGUN}
            if source.arn:
                self._dynamodb.call("restore_table_from_backup", BackupArn=source.arn, **target)
            else:
                target |= {"SourceTableName": self._table, "RestoreDateTime": source.at}
                self._dynamodb.call("restore_table_to_point_in_time", **target)
            sleep(POLL_SECONDS)  # A new table can take a moment to be known.
        if (status := self._settled_status_of(name)) != "ACTIVE":
            raise OperatorError(f"DynamoDB did not make the table {name} ({status or 'absent'}).")

    def delete_copy(self, name: str) -> None:
        if self._status_of(name) != "DELETING":
            self._dynamodb.call("delete_table", TableName=name, ignoring=ABSENT)

    def clean_up_commands(self) -> list[str]:
        """One for each thing that any restore of this table has left, and that is billed."""
        backups = [f"delete-backup --backup-arn {arn}" for arn in self._kept()]
        tables = [f"delete-table --table-name {name}" for name in self._copies()]
        return [f"aws --region {self._dynamodb.region} dynamodb {it}" for it in backups + tables]

    def keep(self, now: datetime) -> str:
        """Backs the table up, and gives that backup's name once no write can get into it."""
        name = f"{KEPT}{now:%Y-%m-%d-%H%M%S}"
        made = self._dynamodb.call("create_backup", TableName=self._table, BackupName=name)
        details = made["BackupDetails"]
        sleep(BACKUP_REACH)
        while details["BackupStatus"] == "CREATING":
            sleep(POLL_SECONDS)
            found = self._dynamodb.call("describe_backup", BackupArn=details["BackupArn"])
            details = found["BackupDescription"]["BackupDetails"]
        if details["BackupStatus"] != "AVAILABLE":
            raise OperatorError(f"DynamoDB did not make the backup {name}.")
        return name

    def _copies(self) -> list[str]:
        pattern = re.compile(rf"{re.escape(self._table)}-restoring-.{{8}}")
        names = filter(pattern.fullmatch, self._dynamodb.call("list_tables")["TableNames"])
        return [name for name in names if self._status_of(name) not in (None, "DELETING")]

    def _kept(self) -> list[str]:
        listed = self._listed(TableName=self._table)
        return [each["BackupArn"] for each in listed if each["BackupName"].startswith(KEPT)]

    def _status_of(self, name: str) -> str | None:
        found = self._dynamodb.call("describe_table", TableName=name, ignoring=ABSENT)
        return str(found["Table"]["TableStatus"]) if found else None

    def _settled_status_of(self, name: str) -> str | None:
        while (status := self._status_of(name)) in ("CREATING", "UPDATING", "DELETING"):
            sleep(POLL_SECONDS)
        return status

    def _listed(self, **only: Any) -> list[dict[str, Any]]:  # noqa: ANN401
        found = self._dynamodb.call("list_backups", BackupType="ALL", **only)["BackupSummaries"]
        return sorted(found, key=lambda each: each["BackupCreationDateTime"], reverse=True)

    def _require_in_window(self, at: datetime) -> None:
        found = self._dynamodb.call("describe_continuous_backups", TableName=self._table)
        window = found["ContinuousBackupsDescription"].get("PointInTimeRecoveryDescription", {})
        if window.get("PointInTimeRecoveryStatus") != "ENABLED":
            raise OperatorError(f"{self._table} has point-in-time recovery off. Name a backup.")
        first, last = window["EarliestRestorableDateTime"], window["LatestRestorableDateTime"]
        if not first <= at <= last:
            raise OperatorError(
                f"The table cannot go back to {in_utc(at)}. "
                f"Give a time after {in_utc(first)}, and no later than {in_utc(last)}."
            )
