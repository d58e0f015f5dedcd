"""Threads that are kept for the next piece of work."""

from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from threading import Lock, Thread

Work = Callable[[], object]
"""It must not raise."""


class Workers:
    """Unlike `ThreadPoolExecutor`, it makes no futures, and wakes the thread that worked last."""

    def __init__(self, name: str, most: float) -> None:
        self._name, self._room = name, most
        self._lock = Lock()
        self._idle: list[SimpleQueue[Work]] = []
        self._waiting: deque[Work] = deque()

    def start(self, work: Work) -> None:
        """Raises RuntimeError if it needs a thread, and the system has none to give."""
        with self._lock:
            if self._idle:
                self._idle.pop().put(work)
            elif self._room:
                inbox = SimpleQueue[Work]()
                Thread(target=self._serve, args=(inbox,), name=self._name, daemon=True).start()
                self._room -= 1
                inbox.put(work)
            else:
                self._waiting.append(work)

    def _serve(self, inbox: SimpleQueue[Work]) -> None:
        while True:
            inbox.get()()
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)
