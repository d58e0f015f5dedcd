"""What a party's pages ask of the server, second by second.

It follows `feed.ts` and `pace.ts` in frontend/src/features/parties, and `net/socket.ts`.
"""

import json
from datetime import datetime
from random import Random
from typing import Any

from bench.costs.room import OTHER_PACE, SECONDS_A_DROP, WAITING_PACE
from bench.costs.steps import Steps
from dicehall.games.four_throws.best_play import HOLDS, cost_of, worth
from dicehall.games.four_throws.rules import MAX_HOLDS, score
from dicehall.parties.limits import FEATURED_TABLES
from tests.parties.support import join, throw
from tests.support.online import best_column

View = dict[str, Any]

SECONDS_A_CHOICE = 3, 12
LONGEST_DROP = 14
PAGE_FILES = {"four-throws": 76, "knucklebones": 92}
PAGE_BYTES = 142_000
WHO_IS_HERE = 3
"""A browser test holds a newcomer's page, with nothing cached, to these three."""
PARTY_PACE, HEARTBEAT = 60, 120
SETTLED, DESERTED = 2.5, 15
SPREAD_AFTER_DEADLINE, SPREAD_OF_DESERTED = 0.1, 3
"""Seconds for each player."""


class Page:
    """A television, which only looks on."""

    def __init__(self, steps: Steps, person: Any, party_id: str) -> None:  # noqa: ANN401
        self.person, self.socket_seconds = person, 0
        self._steps, self._party_id, self._now = steps, party_id, person.clock
        self._socket: Any = None
        self._hearing, self._tags = "nothing", dict[str, str]()
        self._shown: set[str] = set()
        self._spread = self._poll_at = self._ping_at = 0.0
        self.party: View = {}
        for _ in range(WHO_IS_HERE):
            steps.take("asking who is here", person.get, "/daily/overview")

    def live_a_second(self) -> None:
        self.socket_seconds += bool(self._socket)
        for frame in self._socket.frames() if self._socket else ():
            self._ping_at = self._now() + HEARTBEAT
            if frame != "pong":
                self._hear(json.loads(frame))
        if self._now() >= self._poll_at:
            self._read_party()
        if self._socket and self._now() >= self._ping_at:
            self._steps.take("a ping", self._socket.send, "ping")

    def close(self) -> None:
        if self._socket:
            self._steps.take("closing a socket", self._socket.close)
            self._socket = None

    def show(self, party: View) -> None:
        if party["version"] >= self.party.get("version", 0):
            self.party = party
        self._read_what_is_shown()
        self._poll_at = self._now() + self._pace()
        before, self._hearing = self._hearing, self._wanted_hearing()
        if before == self._hearing:
            return
        self.close()
        if self._hearing != "nothing":
            query = {"party": self._party_id} | ({"watch": 1} if self._hearing == "all" else {})
            self._socket = self._steps.take("opening a socket", self.person.listen, **query)
            self._steps.take("a ping", self._socket.send, "ping")
            if not (before == "all" and self.party["tables"]):
                self._read_party()

    def _hear(self, notice: View) -> None:
        if "party" in notice:
            self.show(notice["view"])

    def _read_party(self) -> None:
        self.show(self._read("reading the party", f"/parties/{self._party_id}") or self.party)

    def _read(self, name: str, path: str) -> View | None:
        headers = {"If-None-Match": self._tags.get(path, "")}
        answer = self._steps.take(name, self.person.get, path, headers=headers)
        self._tags[path] = answer.headers["etag"]
        return dict(answer.json()) if answer.content else None

    def _read_once(self, name: str, path: str) -> None:
        if path not in self._shown:
            self._shown.add(path)
            self._steps.take(name, self.person.get, path)

    def _read_what_is_shown(self) -> None:
        for table in self.party["tables"][:FEATURED_TABLES]:
            self._read_once("reading a match", f"/matches/{table['match']}")

    def _wanted_hearing(self) -> str:
        return "all"

    def _is_at_play(self) -> bool:
        return False

    def _pace(self) -> float:
        crowd = 0 if self._is_at_play() else self._spread * len(self.party["players"])
        if deadline := self.party["deadline"]:
            left = datetime.fromisoformat(deadline).timestamp() - float(self._now())
            return min(PARTY_PACE, left + SETTLED + crowd * SPREAD_AFTER_DEADLINE)
        if self.party["status"] == "playing" and not self._is_at_play():
            return min(PARTY_PACE, DESERTED + crowd * SPREAD_OF_DESERTED)
        return PARTY_PACE


class Phone(Page):
    """A new guest, who makes the best choices at a usual pace, and whose page stays in view."""

    def __init__(self, steps: Steps, person: Any, party_id: str, lots: Random) -> None:  # noqa: ANN401
        super().__init__(steps, person, party_id)
        self._lots, self._spread = lots, lots.random()
        self._match: View = {}
        self._played: set[str] = set()
        self._move_at: float | None = None
        self._match_poll_at = 0.0
        self._read_party()

    def join(self) -> None:
        self.show(self._steps.take("joining", join, self.person, self._party_id).json())
        self._steps.take("the badge", self.person.get, "/me/matches?open=true")

    def live_a_second(self) -> None:
        super().live_a_second()
        if self._is_at_play():
            self._play_throws() if self._me["turn"] else self._play_match()

    @property
    def _me(self) -> View:
        return dict(self.party["players"][self.party["you"]])

    def _read_what_is_shown(self) -> None:
        if self.party["status"] == "finished":
            for number in range(1, self.party["rounds"] + 1):
                self._read_once("reviewing", f"/parties/{self._party_id}/rounds/{number}")
            for match_id in self._played:
                self._read_once("reviewing", f"/matches/{match_id}")

    def _is_at_play(self) -> bool:
        seated = self.party["status"] == "playing" and self.party["you"] is not None
        return seated and self._me["scores"][-1] is None

    def _wanted_hearing(self) -> str:
        if self.party["you"] is None and not self.party["host"]:
            return "nothing"
        if self._is_at_play():
            return "nothing" if self._me["turn"] else "rounds"
        if self.party["status"] == "finished":
            return "rounds" if self._hearing == "nothing" else self._hearing
        keeps = self.party["status"] == "between" and self._hearing != "nothing"
        return self._hearing if keeps and not self.party["host"] else "all"

    def _hear(self, notice: View) -> None:
        super()._hear(notice)
        if "match" in notice and notice["match"] == self._match.get("id"):
            self._show_match(notice["view"])
            if self._match["status"] != "playing" and self._hearing == "rounds":
                self._read_party()

    def _has_thought(self, seconds: float) -> bool:
        self._move_at = self._move_at or self._now() + seconds
        if self._now() < self._move_at:
            return False
        self._move_at = None
        return True

    def _play_throws(self) -> None:
        if self._has_thought(self._lots.uniform(*SECONDS_A_CHOICE)):
            holds, roll = self._me["turn"]["holds"], tuple(self._me["turn"]["throws"][-1])
            left = MAX_HOLDS - len(holds)
            banks = score(roll) >= worth(roll, left)
            more = [] if banks else [min(HOLDS, key=lambda hold: cost_of(hold, roll, left))]
            move = self._party_id, self.party["round"], [*holds, *more], banks
            self.show(self._steps.take("a throw or a bank", throw, self.person, *move).json())

    def _play_match(self) -> None:
        match_id = self._me["match"]
        self._played.add(match_id)
        if match_id != self._match.get("id") or self._now() >= self._match_poll_at:
            self._show_match(self._read("reading a match", f"/matches/{match_id}") or self._match)
        table, seconds = self._match["table"], self._lots.expovariate(1 / SECONDS_A_DROP)
        if table["to_move"] == self._match["you"] and self._has_thought(min(LONGEST_DROP, seconds)):
            drops = [*table["drops"], best_column(table)]
            answer = self._steps.take("a drop", self.person.move, match_id, drops=drops)
            self._show_match(answer.json())

    def _show_match(self, match: View) -> None:
        self._match, thinks = match, match["table"]["to_move"] == match["you"]
        self._match_poll_at = self._now() + (OTHER_PACE if thinks else WAITING_PACE)
