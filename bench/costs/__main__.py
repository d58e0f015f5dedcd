"""Counts what the AWS back end uses, and prices it: `make costs`.

It prints the figures of docs/guide/costs.md and docs/dev/measurements.md. Nothing is timed, and
nothing leaves this machine.
"""

from collections.abc import Mapping
from statistics import mean

import tests.conftest  # noqa: F401 - replaces the shell's AWS settings with dummies.
from bench.costs.badge import READINGS_A_VISIT, attempt_with_badge, badge_reading, reading_price
from bench.costs.bill import Bill
from bench.costs.challenge import challenge_price, friends_price, turn_mail_price
from bench.costs.clubs import print_clubs
from bench.costs.meter import Usage
from bench.costs.party import print_party
from bench.costs.ranked_visit import RANKED_VISIT
from bench.costs.rated_match import fill_rating_board, queue_steps, rating_visit
from bench.costs.room import Lines, queue_price, room_price, total
from bench.costs.tables import COUNTS, counts, print_columns, print_rows
from bench.costs.visits import MINUTES_LIKE, Site, open_site
from dicehall.backends.aws.tallies import BATCH

MILLION = 1_000_000
FINISHES_A_SECOND = 200


def main() -> None:
    growth, bills, bill = {}, {}, Bill()
    challenges = bill.challenges
    with open_site(100) as site:
        bills["0"] = _dollars(bill.of_month(site, 0))
    for players in 100, 1000, 10_000, 100_000, MILLION:
        with open_site(players) as site:
            fill_rating_board(site, players)
            measured = site.board_requests() | rating_visit(site)
            growth[f"{players:,}"] = {name: counts(usage) for name, usage in measured.items()}
            if players in (100, 10_000, MILLION):
                bills[f"{players:,}"] = _dollars(bill.of_month(site, players))
            if players == MILLION:
                visits = {f"at {time}": _by_request(site, time) for time in MINUTES_LIKE}
                writes = site.writes_by_key(FINISHES_A_SECOND)
                room, queue = site.room_steps(), queue_steps(site)
                puzzles, counting = site.puzzle_visit(), site.counting(BATCH)
                progress = site.progress_month()
                prices = {
                    "in one day": _a_million(site, MILLION),
                    "on a quiet site": _a_million(site, 0),
                }
                badge = {games: badge_reading(site, games) for games in (0, 1, 3, 15)}
                largest = site.largest_item()

    print_columns("a month, by players a day", bills)
    _match_table("in a room", room, room_price(room))
    _match_table("from the queue", queue, queue_price(queue))
    _match_table("in a challenge", challenges.steps, challenge_price(challenges.steps))
    _match_table("on Friends", challenges.friends, friends_price(challenges.friends))
    print(f"Renewing a subscription took {' and '.join(map(counts, challenges.renewal))}.\n")
    for party in bill.parties:
        print_party(party)
    print_clubs(bill.clubs)
    idle = {name: counts(run) for name, run in bill.idle_runs.items()}
    print_columns("an idle run", {COUNTS: idle})
    mail = challenges.turn_mail
    print(f"A turn email took {counts(mail)}, and {100 * turn_mail_price(mail):.4f} cents.\n")
    _badge_table(badge)
    print(f"The puzzles' requests took {' and '.join(map(counts, puzzles))}.\n")
    for step, usages in progress.items():
        print(f"For synced progress, {step} took {_mean_counts(usages)} on average.\n")
    print_columns("a million attempts, with the badge", prices)
    print_columns(f"a ranked visit's {COUNTS}", visits)
    print(f"Counting {BATCH} tallies took {counts(counting)}.\n")
    print_columns(f"{COUNTS}, by players", growth)
    [(key, units)] = writes.most_common(1)
    print(f"{FINISHES_A_SECOND} finishes took {writes.total():,} write units, {units} at {key}.")
    print(f"The largest item has {largest:,} bytes.")


def _by_request(site: Site, time: str) -> dict[str, str]:
    names = (f"{at}. `{method} {path}`" for at, (method, path, _) in enumerate(RANKED_VISIT, 1))
    return dict(zip(names, map(counts, site.ranked_visit(time)), strict=True))


def _match_table(title: str, steps: Mapping[str, list[Usage]], lines: Lines) -> None:
    used = {name: f"{counts(each[-1])} / {each[-1].frames}" for name, each in steps.items()}
    rows = [
        [name, f"{times:.0f}", used.get(name, ""), f"{100 * dollars:.4f}"]
        for name, (times, dollars) in lines.items()
    ]
    rows.append(["total", "", "", f"{100 * total(lines):.4f}"])
    print_rows([title, "times", f"{COUNTS} / frames", "cents"], rows)


def _badge_table(readings: Mapping[int, Usage]) -> None:
    rows = []
    for challenges, reading in readings.items():
        cents = 100 * reading_price(reading)
        visit = READINGS_A_VISIT * cents
        rows.append([str(challenges), counts(reading), f"{cents:.5f}", f"{visit:.5f}"])
    print_rows(["the badge, by open challenges", COUNTS, "cents a reading", "cents a visit"], rows)


def _a_million(site: Site, players_a_day: int) -> dict[str, str]:
    price = attempt_with_badge(site, players_a_day)
    return _dollars({name: MILLION * each for name, each in price.items()})


def _mean_counts(usages: list[Usage]) -> str:
    columns = zip(*((each.calls, each.reads, each.writes) for each in usages), strict=True)
    return " / ".join(f"{mean(each):.2g}" for each in columns)


def _dollars(lines: Mapping[str, float]) -> dict[str, str]:
    return {name: f"${each:,.2f}" for name, each in {**lines, "total": sum(lines.values())}.items()}


if __name__ == "__main__":
    main()
