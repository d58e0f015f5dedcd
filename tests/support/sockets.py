"""A socket as the tests see it, on either back end: `send`, `frames`, `is_open` and `close`."""

import json
from contextlib import suppress
from unittest.mock import patch

from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

TIMEOUT = 30


class Refused(Exception):
    def __init__(self, status):
        super().__init__(status)
        self.status = status


def waiting_for_notices():
    """So that on a busy machine too, a request's notices are all sent when it is answered."""
    return patch("dicehall.services.notices.NOTICE_TIMEOUT", TIMEOUT)


def notices(socket):
    """Those that have come since the last look."""
    return [json.loads(frame) for frame in socket.frames()]


class LiveSocket:
    """To a server on this machine."""

    def __init__(self, port, address, headers=None):
        try:
            self.connection = connect(
                f"ws://127.0.0.1:{port}{address}",
                additional_headers=headers,
                proxy=None,
                ping_interval=None,
                max_queue=None,
            ).__enter__()
        except InvalidStatus as error:
            raise Refused(error.response.status_code) from None
        self._pings = 0

    def send(self, frame):
        self._pings += frame == "ping"
        with suppress(ConnectionClosed):
            self.connection.send(frame)

    def frames(self):
        """Frames keep their order, so all have come once a last ping is answered."""
        self.send("ping")
        frames = []
        with suppress(ConnectionClosed):
            while self._pings:
                frames.append(self.connection.recv(TIMEOUT))
                self._pings -= frames[-1] == "pong"
            frames.pop()
        return frames

    def is_open(self):
        self.frames()
        return not self._pings

    def close(self):
        self.connection.close()
