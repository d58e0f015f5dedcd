"""`dicehall restore --table`. What it keeps is tested with the folder's, by `on_both_hosts`."""

import re
import shlex
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from dicehall.accounts import bars
from dicehall.accounts.records import Player
from dicehall.backends.aws.restoring.times import parse_time
from dicehall.services import uptime
from dicehall.store.interface import Format
from dicehall.store.migrations import CURRENT, FORMAT
from tests.backends.aws import faults
from tests.backends.aws.cloud import Reply, administrator
from tests.backends.aws.host import open_host
from tests.backends.aws.stack import open_table
from tests.backends.aws.steps import stored
from tests.support.people import ok, refused
from tests.support.players import give_score
from tests.support.sockets import notices


class Killed(BaseException):
    """The process is gone, so nothing tidies up."""


@pytest.fixture
def host(dicehall, tmp_path, clock, policy, match_writes):
    with open_host(dicehall, tmp_path, clock, policy) as host:
        yield host


class Story:
    """Since the backup Ana has gone, Bo is barred, Cy has played, and Di has come."""

    def __init__(self, host):
        self.host = host
        self.ana, self.bo, self.cy = map(host.account, ["Ana", "Bo", "Cy"])
        for each in self.ana, self.bo:
            each.finish()
        self.backup = host.back_up()
        ok(self.ana.request("DELETE", "/me"), 204)
        bars.bar(host.hall, self.bo.id)
        self.score = self.cy.finish()["score"]
        self.di = host.account("Di")
        host.lambda_.reserved["daily"] = 50
        self.before = host.items()

    def assert_restored(self):
        host = self.host
        assert list(map(host.has, [self.ana, self.bo, self.cy, self.di])) == [0, 1, 1, 0]
        assert host.board() == {"Cy": self.score}
        refused(self.cy.get("/me"), 401, "signed_out")
        assert (host.lambda_.reserved, host.copies()) == ({"daily": 50}, [])
        assert ("restore", "-") not in host.items()

    def assert_unchanged(self):
        but_the_outage = {("uptime#server", "-"): None}
        assert self.host.items() | but_the_outage == self.before | but_the_outage
        assert self.host.lambda_.reserved == {"daily": 50}


@pytest.fixture
def story(host):
    return Story(host)


def failure(host, *arguments, fault=None):
    with (
        host.backend.cloud.intercepted(fault or host.backend.cloud.intercept),
        pytest.raises(SystemExit) as stop,
    ):
        host.run(*arguments)
    assert "\n" not in stop.value.code
    return stop.value.code


def is_read(call):
    return call.operation.startswith(("Get", "BatchGet", "List", "Describe", "Scan", "Query"))


def raising(error):
    def fault(call, carry_out):
        raise error

    return fault


def denied(call, carry_out):
    return faults.refusal(call, "AccessDeniedException")


def once_copying(host, fault):
    """Strikes the first of the table's own items that is removed, when others have been put."""

    def intercept(call, carry_out):
        is_own = call.operation == "DeleteItem" and call.parameters["TableName"] == host.table
        return fault(call, carry_out) if is_own else carry_out(call)

    return intercept


def kill(host, backup, fault):
    with host.backend.cloud.intercepted(fault), pytest.raises(Killed):
        host.restore(backup)


def commands_in(said):
    return [shlex.split(each)[1:-2] for each in re.findall(r"`(dicehall .*?)`", said)]


def test_it_keeps_deletions_and_bars_in_the_same_table_and_can_be_undone(host, story):
    settings, calls = str(host.lambda_.functions), host.backend.cloud.calls
    said = host.restore(story.backup)
    story.assert_restored()
    assert all(f"{each} (1)" in said for each in ("ranked attempts", "deletions", "bars"))
    assert str(host.lambda_.functions) == settings
    of_the_table = {it.operation for it in calls if it.parameters.get("TableName") == host.table}
    assert not {each for each in of_the_table if each.endswith(("Table", "TimeToLive"))}
    [kept] = administrator("dynamodb").list_backups(TableName=host.table)["BackupSummaries"][1:]
    assert said.endswith(f"us-east-1 dynamodb delete-backup --backup-arn {kept['BackupArn']}\n")

    [undo] = commands_in(said)
    host.run(*undo)
    assert (host.has(story.ana), host.has(story.di)) == (False, True)


def test_players_are_served_during_the_fetch_and_then_kept_out_until_the_end(host, clock):
    ana, bo = (host.visitor().as_guest(name) for name in ("Ana", "Bo"))
    backup, leaving, answers = host.back_up(), [ana, bo], []

    def leave(seconds):
        answers.append((seconds, leaving[len(answers) > 0].request("DELETE", "/me").status_code))

    host.meanwhile = leave
    host.restore(backup)
    assert answers == [(5, 204), (120, 503), (60, 503)]
    assert (host.has(ana), host.has(bo)) == (False, True)
    order = [it.parameters for it in host.backend.cloud.calls if it.operation.endswith("currency")]
    assert next(it for it in order if len(it) == 2)["FunctionName"] == "schedule"
    assert order[-1] == {"FunctionName": "schedule"}
    assert uptime.timeline(host.hall).outages[-1].ended == clock()


def test_a_socket_that_stays_open_is_still_told(host):
    ana = host.visitor().as_guest("Ana")
    backup, socket = host.back_up(), ana.listen()
    host.restore(backup)
    match_id = ana.open_match(kind="live")
    assert [each["view"]["id"] for each in notices(socket)] == [match_id]


@pytest.mark.parametrize(
    "typed",
    [
        "2027-03-01T14:30:00Z",
        "2027-03-01t14:30z",
        " 2027-03-01  14:30 utc",
        "2027/3/1 14:30 GMT",
        "2027-03-01 2:30 PM UTC",
        "2027-03-01T15:30+01:00",
        "2027-03-01 16:30 UTC+2",
        "2027-03-01, 09:30:00 (UTC\N{MINUS SIGN}05:00)",
        "2027-03-01 20:00:00,123+0530",
        "2027-03-02 12:30am +10",
    ],
)
def test_a_time_is_read_as_people_and_logs_write_it(typed):
    assert parse_time(typed) == datetime(2027, 3, 1, 14, 30, tzinfo=UTC)


def with_recovery(host, backups):
    """moto keeps no past, so each moment of this window has an on-demand backup behind it."""
    dynamodb = administrator("dynamodb")
    listed = dynamodb.list_backups(TableName=host.table)["BackupSummaries"]
    arns = {each["BackupName"]: each["BackupArn"] for each in listed}

    def intercept(call, carry_out):
        if call.operation == "DescribeContinuousBackups":
            window = {
                "PointInTimeRecoveryStatus": "ENABLED",
                "EarliestRestorableDateTime": min(backups) - 3600,
                "LatestRestorableDateTime": max(backups),
            }
            described = {"PointInTimeRecoveryDescription": window}
            return Reply(200, {"ContinuousBackupsDescription": described})
        if call.operation == "RestoreTableToPointInTime":
            given = call.parameters
            assert given["SourceTableName"] == host.table
            arn = arns[backups[given["RestoreDateTime"]]]
            dynamodb.restore_table_from_backup(
                TargetTableName=given["TargetTableName"], BackupArn=arn
            )
            return Reply(200, {})
        return carry_out(call)

    return host.backend.cloud.intercepted(intercept)


NOON = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()


def test_it_goes_back_to_a_point_in_time(host, story):
    with with_recovery(host, {NOON: story.backup}):
        assert "of 2027-03-01 12:00:00 UTC" in host.restore("2027-03-01 13:00 +01:00")
    story.assert_restored()


def test_bad_input_gets_one_line_and_changes_nothing(host):
    backup, dynamodb = host.back_up(), administrator("dynamodb")
    made = len(host.backend.cloud.calls)
    for _ in range(2):
        dynamodb.create_backup(TableName=host.table, BackupName="twice")
    with open_table() as other:
        name = other["TableName"]
        foreign = dynamodb.create_backup(TableName=name, BackupName=f"of-{name}")["BackupDetails"]
        assert "No function uses" in failure_of_table(host, name, foreign["BackupArn"])
    assert "it was not found" in failure_of_table(host, "nowhere", backup)
    assert "point-in-time recovery off" in failure(host, "restore", "2027-03-01T12:00Z")
    window = "after 2027-03-01 11:00:00 UTC, and no later than 2027-03-01 12:00:00 UTC"
    lines = {
        "2027-03-01 12:00:01 UTC": window,
        "2027-03-01 12:00+02:00": "cannot go back to 2027-03-01 10:00:00 UTC",
        "2027-03-01 11:30": "has no time zone",
        "2027-02-30 11:30 UTC": "no such time",
        "2027-03-01 11:30 +99": "no such time",
        "0001-01-01 00:00 +01": "no such time",
        **dict.fromkeys(
            [
                "2027-03-01",
                "11:30",
                "01/03/2027 11:30 UTC",
                "2027-03-01 11:30 CET",
                "yesterday",
                "",
            ],
            "is neither a time, like '2027-03-01 14:30 UTC'",
        ),
        "monday": backup,
        "twice": "Several backups are named so. Give one of arn:",
        foreign["BackupName"]: f"another table, {name}",
        foreign["BackupArn"]: f"another table, {name}",
    }
    with with_recovery(host, {NOON: backup}):
        for typed, line in lines.items():
            assert line in failure(host, "restore", typed)
    assert all(map(is_read, host.backend.cloud.calls[made:]))


def failure_of_table(host, table, backup):
    own, host.table = host.table, table
    line = failure(host, "restore", backup)
    host.table = own
    return line


@pytest.mark.parametrize(
    ("then", "now"), [(Format(FORMAT + 1, FORMAT + 1), CURRENT), (CURRENT, Format(1, 1))]
)
def test_a_backup_that_is_newer_than_the_table_is_refused(host, then, now):
    host.hall.store.set_format(then)
    backup = host.back_up()
    host.hall.store.set_format(now)
    assert f"That backup is in format {then.number}" in failure(host, "restore", backup)
    assert (host.hall.store.format(), host.copies(), host.lambda_.reserved) == (now, [], {})


def test_one_that_keeps_its_format_is_not_served_even_by_a_warm_function(host):
    visitor, settings = host.visitor(), str(host.lambda_.functions)
    host.hall.store.set_format(Format(1, 1))
    backup = host.back_up()
    host.hall.store.set_format(CURRENT)
    ok(visitor.get("/site"))
    assert "It is in format 1" in host.restore(backup, "--keep-format")
    refused(visitor.get("/site"), 503, "unavailable")
    assert (host.hall.store.format(), str(host.lambda_.functions)) == (Format(1, 1), settings)
    host.restore(backup)
    assert host.hall.store.format() == Format(1, 1)  # That is what its functions may need.


@pytest.mark.parametrize("then", [CURRENT, Format(FORMAT, 1)], ids=["migrated", "being migrated"])
def test_a_backup_that_no_older_release_could_serve_does_not_keep_its_format(host, then):
    host.hall.store.set_format(then)
    backup = host.back_up()
    host.hall.store.set_format(CURRENT)
    before = host.items()
    assert "from before the upgrade" in failure(host, "restore", backup, "--keep-format")
    assert (host.items(), host.copies(), host.lambda_.reserved) == (before, [], {})


def test_one_that_keeps_its_format_leaves_boards_that_need_no_checking_or_counting(host, clock):
    """Version 0.2 checks no row against its card, and 0.1 counts no tally."""
    ana, store = host.account("Ana"), host.hall.store
    give_score(host.hall, store.get(Player, ana.id), clock.day - timedelta(days=1), 30)
    store.catch_up()
    store.set_format(Format(1, 1))
    backup = host.back_up()
    store.set_format(CURRENT)
    total = 30 + ana.finish()["score"]
    with host.backend.cloud.intercepted(faults.on("BatchWriteItem", denied)):
        host.restore(backup, "--keep-format")
    rows = [sk for pk, sk in host.items() if pk.startswith(f"rows#week:{clock.day}")]
    assert (rows, stored(host.backend, "tallies")) == ([f"{total:03}#{ana.id}"], [])


@pytest.mark.parametrize(
    ("operation", "fault", "cause"),
    [
        ("CreateBackup", denied, "dynamodb:CreateBackup failed: these AWS credentials lack"),
        ("PutFunctionConcurrency", denied, "lambda:PutFunctionConcurrency failed"),
        ("TransactWriteItems", raising(KeyboardInterrupt), "Stopped"),
    ],
    ids=["no backup", "no closing", "Ctrl-C"],
)
def test_a_failure_before_the_copying_opens_the_site_as_it_was(
    host, story, operation, fault, cause
):
    line = failure(host, "restore", story.backup, fault=faults.on(operation, fault))
    story.assert_unchanged()
    assert line.startswith(cause)
    assert "the site is open" in line
    assert line.endswith(f"delete-table --table-name {host.copies()[0]}")
    host.restore(story.backup)
    story.assert_restored()


def test_a_closing_that_is_given_up_is_an_outage_however_short(host, clock):
    def give_up(seconds):
        if host.lambda_.reserved:
            clock.advance(seconds=40)
            raise KeyboardInterrupt

    backup, began, host.meanwhile = host.back_up(), clock(), give_up
    assert "the site is open" in failure(host, "restore", backup)
    [outage] = uptime.timeline(host.hall).outages
    assert (outage.began, outage.ended) == (began, clock())


def test_a_table_that_does_not_answer_loses_no_deletion(host, story):
    def throttled(call, carry_out):
        is_own = call.parameters["TableName"] == host.table
        return (faults.throttle if is_own else faults.faithfully)(call, carry_out)

    assert "unchanged" in failure(host, "restore", story.backup, fault=faults.on("Scan", throttled))
    story.assert_unchanged()


@pytest.mark.parametrize("way", ["finish", "go back"])
def test_one_that_stops_in_the_copying_names_its_two_ways_out_and_allows_no_other(host, story, way):
    other = host.back_up()
    line = failure(host, "restore", story.backup, fault=once_copying(host, denied))
    assert set(host.lambda_.reserved.values()) == {0}
    finish, back = commands_in(line)
    assert commands_in(failure(host, "restore", other)) == [finish, back]
    for command in ["moderate", "bar", "Cy"], ["migrate"]:
        assert commands_in(failure(host, *command)) == [finish]
    torn, [copy] = host.back_up(), host.copies()
    if way == "finish":
        host.run(*finish)
        story.assert_restored()
        assert "being restored just then" in failure(host, "restore", torn)
    else:
        assert host.run(*back).endswith(f"delete-table --table-name {copy}\n")
        story.assert_unchanged()


def test_one_that_is_killed_as_it_opens_the_site_takes_nothing_from_players(host, story):
    kill(host, story.backup, faults.on("DeleteTable", raising(Killed)))
    newcomer = host.account("Eve")
    host.restore(story.backup)
    story.assert_restored()
    assert host.has(newcomer)


@pytest.mark.prove
def test_a_second_run_takes_over_and_the_first_gives_way(host, story):
    def run_again(seconds):
        if seconds == 60:
            host.meanwhile = lambda seconds: None
            kill(host, story.backup, faults.on("CreateBackup", raising(Killed)))

    host.meanwhile = run_again
    assert "has taken over" in failure(host, "restore", story.backup)
    assert (set(host.lambda_.reserved.values()), host.has(story.di)) == ({0}, True)
    host.restore(story.backup)
    story.assert_restored()


def test_a_function_that_someone_starts_meanwhile_stops_it(host, story):
    host.meanwhile = lambda seconds: host.lambda_.reserved.pop("auth", None)
    assert "Someone has started auth again" in failure(host, "restore", story.backup)
    story.assert_unchanged()


def test_what_it_leaves_stopped_or_billed_is_named(host):
    host.lambda_.reserved["push"] = 0
    with host.backend.cloud.intercepted(faults.on("DeleteTable", denied)):
        said = host.restore(host.back_up())
    assert "Left stopped, as they were before: push." in said
    assert said.endswith(f"delete-table --table-name {host.copies()[0]}\n")


@pytest.mark.prove
def test_it_gets_there_though_the_first_answer_to_every_change_is_lost(host, story):
    tried = []

    def intercept(call, carry_out):
        if is_read(call) or call.operation == "TransactWriteItems" or call.parameters in tried:
            return carry_out(call)
        tried.append(call.parameters)
        return faults.timeout_after(call, carry_out)

    with host.backend.cloud.intercepted(intercept):
        host.restore(story.backup)
    story.assert_restored()


def test_it_can_be_undone_though_a_lost_answer_made_its_backup_twice(host, story):
    first_lost = faults.on("CreateBackup", faults.at_call(0, faults.timeout_after))
    with host.backend.cloud.intercepted(first_lost):
        [undo] = commands_in(host.restore(story.backup))
    host.run(*undo)
    assert host.has(story.di)


def killed_after(call, carry_out):
    carry_out(call)
    raise Killed


def stopped_after(call, carry_out):
    carry_out(call)
    raise KeyboardInterrupt


@pytest.mark.prove
@pytest.mark.parametrize("fault", [killed_after, stopped_after])
def test_a_fault_after_any_change_is_mended_by_the_same_command(host, story, clock, fault):
    dynamodb, began = administrator("dynamodb"), clock()
    for position in count():
        changes, struck = count(), []

        def intercept(call, carry_out, changes=changes, struck=struck, position=position):
            if is_read(call) or next(changes) != position:
                return carry_out(call)
            struck.append(call)
            return fault(call, carry_out)

        try:
            with host.backend.cloud.intercepted(intercept):
                host.run("restore", story.backup)
        except (Killed, SystemExit) as stop:
            if "unchanged, and the site is open" in str(stop):
                story.assert_unchanged()
            host.restore(story.backup)
            host.backend.upkeep()  # It finishes a job that was cut short.
        story.assert_restored()
        if not struck:
            break
        for pk, sk in host.items().keys() - story.before.keys():
            dynamodb.delete_item(TableName=host.table, Key={"pk": {"S": pk}, "sk": {"S": sk}})
        for item in story.before.values():
            dynamodb.put_item(TableName=host.table, Item=item)
        for each in dynamodb.list_backups(TableName=host.table)["BackupSummaries"][1:]:
            dynamodb.delete_backup(BackupArn=each["BackupArn"])
        clock.advance(seconds=began - clock())
    assert position > 30
