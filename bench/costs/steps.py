"""The steps of a live match of Knucklebones, each metered under its name."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

from bench.costs.meter import Usage, measure


def fixed_dice() -> AbstractContextManager[object]:
    return patch("dicehall.matches.lifecycle.secrets", token_hex=lambda size: "00" * size)


class Steps:
    def __init__(self, backend: Any) -> None:  # noqa: ANN401
        self._backend = backend
        self.taken: dict[str, list[Usage]] = defaultdict(list)

    def take(self, name: str, act: Callable[..., Any], *arguments: object, **named: object) -> Any:  # noqa: ANN401
        results = []

        def noting() -> object:
            results.append(act(*arguments, **named))
            return results[0]

        self.taken[name].append(measure(self._backend, noting))
        return results[0]

    def sit_down(self, match: str, seats: Sequence[Any]) -> Any:  # noqa: ANN401
        """Has both pages listen, and gives the first one's socket."""
        socket, _ = (self.take("opening a socket", each.listen, match) for each in seats)
        self.take("a ping", socket.send, "ping")
        self.take("reading the match", seats[0].get, f"/matches/{match}")
        return socket

    def play_out(self, match: str, seats: Sequence[Any], socket: Any) -> None:  # noqa: ANN401
        table = seats[0].match(match)["table"]
        while (seat := table["to_move"]) is not None:
            column = next(at for at, dice in enumerate(table["trays"][seat]) if len(dice) < 3)
            drops = [*table["drops"], column]
            table = self.take("a drop", seats[seat].move, match, drops=drops).json()["table"]
        self.taken["the last drop"].append(self.taken["a drop"].pop())
        for each in seats:
            self.take("noting that the result was seen", each.act, match, "seen")
        unchanged = {"If-None-Match": seats[1].get(f"/matches/{match}").headers["etag"]}
        self.take("a poll", seats[1].get, f"/matches/{match}", headers=unchanged)
        self.take("closing a socket", socket.close)
