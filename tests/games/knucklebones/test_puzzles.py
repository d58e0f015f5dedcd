"""The aims that the puzzles meet are in the client's features/puzzles/file.test.ts."""

from datetime import timedelta
from hashlib import sha256

from dicehall.games.knucklebones.puzzles import FIRST_DAY, chances_on
from tests.support.puzzles import FILE, chances


def test_no_days_puzzles_ever_change():
    """Even one more line would change the days that follow the last."""
    assert sha256(FILE.read_bytes()).hexdigest() == (
        "0d469549a8e1346249ca59be7e9ee2cc8312db07264ab23467b845e77ed27e76"
    )


def test_five_lines_are_a_day_and_the_file_starts_again_after_the_last():
    days = len(FILE.read_text().splitlines()) // 5
    for day in FIRST_DAY, FIRST_DAY + timedelta(days=days - 1):
        expected = [tuple(map(columns.get, range(3))) for columns in chances(day)]
        for turns in -1, 0, 1, 5:
            assert chances_on(day + timedelta(days=turns * days)) == expected
