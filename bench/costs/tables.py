"""Prints figures as Markdown tables."""

from collections.abc import Iterable, Mapping

from bench.costs.meter import Usage

COUNTS = "calls / read units / write units"


def counts(usage: Usage) -> str:
    return f"{usage.calls} / {usage.reads} / {usage.writes}"


def print_columns(title: str, columns: Mapping[str, Mapping[str, str]]) -> None:
    names = next(iter(columns.values()))
    rows = ([name, *(each[name] for each in columns.values())] for name in names)
    print_rows([title, *columns], rows)


def print_rows(heading: list[str], rows: Iterable[list[str]]) -> None:
    for row in heading, ["---"] * len(heading), *rows:
        print(f"| {' | '.join(row)} |")
    print()
