"""Going back to the backup that a migration took of a release's table."""

import pytest

from dicehall.store.migrations import CURRENT
from tests.backends.aws.cloud import administrator
from tests.backends.aws.host import open_host
from tests.promises.releases import RELEASES, released
from tests.promises.stores import import_table
from tests.support.people import ok


@pytest.mark.slow
@pytest.mark.parametrize("version", [pytest.param("0.1", marks=pytest.mark.prove), "0.2"])
def test_it_is_migrated_again_and_keeps_a_later_bar(dicehall, tmp_path, clock, policy, version):
    def ranked():
        board = ok(host.visitor().get(f"/boards/week/{clock.day}"))
        return [row["nickname"] for row in board["entries"]]

    clock.set(released(version, "aws/facts")["now"])
    with open_host(dicehall, tmp_path, clock, policy) as host:
        import_table(host.backend.stack.values, RELEASES / version / "aws")
        host.run("migrate")
        [backup] = administrator("dynamodb").list_backups(TableName=host.table)["BackupSummaries"]
        first, *others = ranked()
        host.run("moderate", "bar", first)
        host.restore(backup["BackupArn"])
        assert (host.hall.store.format(), ranked()) == (CURRENT, others)
