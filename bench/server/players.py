"""Accounts that play rated games, with the requests and frames of each version's own client.

Those are the queue, its socket, the match's socket, the drops, the polls beside the socket, and
the result. Loading the pages and syncing progress are left out.
"""

import asyncio
import json
import random
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from ipaddress import IPv4Address
from itertools import count
from typing import Any

from websockets.asyncio.client import ClientConnection

from bench.server.proxy import Caller, Proxy
from bench.server.versions import OLD, Server

THINKING = 1, 7
"""Seconds for a turn, evenly spread."""
POLL_AFTER = 5
"""A page that waits for its opponent, or in the queue, asks again after so many quiet seconds."""
USUAL_DROPS = 24

View = dict[str, Any]


@dataclass
class Players:
    """Each plays one game, and then gives way to the account that has rested longest."""

    server: Server
    speed: float = 1
    """How much faster than life they think. They poll as often a turn, whatever it is."""
    resigning: float = 0
    """The share of games that are resigned at the seventh drop."""
    staggered: bool = False
    """Whether newcomers rush through part of their first game, so that finishes come evenly."""

    answer_seconds: list[float] = field(default_factory=list)
    """For each drop."""
    matches: int = 0
    games: int = 0
    """How many are played at once."""
    queuing: int = 0
    """How many newcomers have yet to be paired."""
    rushed: set[str] = field(default_factory=set)
    """The matches that have yet to slow down."""

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        first_ip = IPv4Address("10.0.0.1")
        tokens = enumerate(self.server.tokens)
        self._resting = deque(Caller(token, str(first_ip + number)) for number, token in tokens)
        self._proxy, self._seats = Proxy(self.server.port), list[asyncio.Task[None]]()
        async with asyncio.TaskGroup() as self._group:
            yield
            for seat in self._seats:
                seat.cancel()
        self._proxy.close()

    def grow_to(self, games: int) -> None:
        for _ in range(2 * (games - self.games)):
            self._seats.append(self._group.create_task(self._keep_playing()))
        self.games = games

    async def _keep_playing(self) -> None:
        self.queuing += 1
        for played in count():
            caller = self._resting.popleft()
            match_id = await self._queue(caller)
            self.queuing -= not played
            if self.staggered and not played:
                self.rushed.add(match_id)
            await self._play(caller, match_id)
            self._resting.append(caller)

    async def _queue(self, caller: Caller) -> str:
        enter = partial(self._proxy.ask, caller, "POST", "/queue", {})
        match_id = (await enter()).content["match"]
        if match_id is None:
            async with await self._proxy.socket(caller) as socket:
                while not (match_id := (await enter()).content["match"]):
                    if view := await _notice(socket, POLL_AFTER):
                        return str(view["id"])
        return str(match_id)

    async def _play(self, caller: Caller, match_id: str) -> None:
        ask, path = partial(self._proxy.ask, caller), f"/matches/{match_id}"
        lots = random.Random(match_id)  # Both seats draw the same.
        slows_at = lots.randrange(USUAL_DROPS)
        resigns_at = 6 if lots.random() < self.resigning else None
        view, tag = await ask("GET", path)
        polled_at = None
        async with await self._proxy.socket(caller, f"?match={match_id}") as socket:
            view = (await ask("GET", path, tag=tag)).content or view
            while view["status"] == "playing":
                table = view["table"]
                made = len(table["drops"])
                if made >= slows_at:
                    self.rushed.discard(match_id)
                turn = random.Random(f"{match_id}{made}")
                seconds = 0 if match_id in self.rushed else turn.uniform(*THINKING)
                if table["to_move"] == view["you"]:
                    await asyncio.sleep(seconds / self.speed)
                    view = await self._move(caller, view, resign=made == resigns_at)
                elif seconds > POLL_AFTER and polled_at != made:
                    await asyncio.sleep(POLL_AFTER / self.speed)
                    (news, tag), polled_at = await ask("GET", path, tag=tag), made
                    view = news or view
                elif (news := await _notice(socket, None)) and news["version"] > view["version"]:
                    view = news
            if view["status"] != "finished" or view["timed_out"] is not None:
                raise RuntimeError("A match ran out of time, so the server is far too slow.")
            if view["unseen"]:
                await ask("POST", f"{path}/seen")
            if self.server.version != OLD:
                await ask("GET", f"/me/rivals/{view['opponent_id']}")
        self.rushed.discard(match_id)
        self.matches += view["you"] == 0

    async def _move(self, caller: Caller, view: View, *, resign: bool) -> View:
        path, table = f"/matches/{view['id']}", view["table"]
        if resign:
            return dict((await self._proxy.ask(caller, "POST", f"{path}/resign")).content)
        free = [at for at, dice in enumerate(table["trays"][view["you"]]) if len(dice) < 3]
        move, began = {"drops": [*table["drops"], random.choice(free)]}, time.perf_counter()
        answer = await self._proxy.ask(caller, "PUT", f"{path}/moves", move)
        self.answer_seconds.append(time.perf_counter() - began)
        return dict(answer.content)


async def _notice(socket: ClientConnection, seconds: float | None) -> View | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while (frame := await socket.recv()) == "pong":
                pass
            return dict(json.loads(frame)["view"])
    return None
