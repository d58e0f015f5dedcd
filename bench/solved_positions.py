"""Prints fresh positions with their exact chances, in the form of tests/vectors/positions.tsv.

Each comes from a game of its own, and offers a choice of columns. The games are not those of the
training: they have other dice, and players who keep to one of four styles.
"""

import random
from collections.abc import Iterator

from bench.solved_table import open_table, table_parser, write_tray
from dicehall.games.knucklebones.rules import Column, column_score
from dicehall.games.knucklebones.solver.table import Table

STYLES = ("random", "own points", "swing", "perfect")


def choices(table: Table, dice: random.Random) -> Iterator[str]:
    """Plays one game, and gives a line for each roll that could go in more than one column."""
    mine: list[Column] = [(), (), ()]
    theirs: list[Column] = [(), (), ()]
    style, other_style = dice.choices(STYLES, k=2)
    while any(len(column) < table.lanes.game.height for column in theirs):
        die = dice.randint(1, 6)
        chances = table.drops(mine, theirs, die)
        if chances.count(None) < 2:
            cells = ("-" if chance is None else f"{chance:.5f}" for chance in chances)
            yield "\t".join([f"{write_tray(mine)} {write_tray(theirs)} {die}", *cells])
        drops = []
        for i, chance in enumerate(chances):
            if chance is not None:
                own, facing = (*mine[i], die), tuple(face for face in theirs[i] if face != die)
                gain = column_score(own) - column_score(mine[i])
                merits = (0, gain, gain + column_score(theirs[i]) - column_score(facing), chance)
                drops.append((merits[STYLES.index(style)], dice.random(), i, own, facing))
        *_, i, own, facing = max(drops)
        mine[i], theirs[i] = own, facing
        mine, theirs, style, other_style = theirs, mine, other_style, style


def main() -> None:
    parser = table_parser(__doc__)
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    table, dice = open_table(options.table), random.Random(options.seed)
    for _ in range(options.count):
        print(dice.choice(list(choices(table, dice))))


if __name__ == "__main__":
    main()
