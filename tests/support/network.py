"""A network between a browser and a server on this machine, which a test can break."""

import asyncio
from contextlib import AbstractContextManager, suppress
from threading import Thread


class Network(AbstractContextManager):
    """Relays `url` to the server's port."""

    def __init__(self, server_port):
        self._server_port, self._port = server_port, 0
        self._open, self._silent = set(), set()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever)
        self._thread.start()
        self.accept()
        self.url = f"http://127.0.0.1:{self._port}"

    def accept(self):
        self._listener = self._run(asyncio.start_server(self._relay, "127.0.0.1", self._port))
        self._port = self._listener.sockets[0].getsockname()[1]

    def refuse(self):
        """Ends the open connections, and takes no more until `accept`."""
        self._run(self._refuse())

    def go_silent(self):
        """The open connections stay open and carry nothing, as when a phone changes network."""
        self._silent |= self._open

    def __exit__(self, *failure):
        self.refuse()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _refuse(self):
        self._listener.close()
        for relay in self._open:
            relay.cancel()
        await asyncio.gather(*self._open)

    async def _relay(self, from_browser, to_browser):
        relay = asyncio.current_task()
        self._open.add(relay)
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            await asyncio.gather(
                self._carry(relay, from_browser, to_server),
                self._carry(relay, from_server, to_browser),
            )
        to_browser.close()
        self._open.discard(relay)

    async def _carry(self, relay, reader, writer):
        try:
            with suppress(OSError):
                while data := await reader.read(65536):
                    if relay not in self._silent:
                        writer.write(data)
            if relay in self._silent:
                await asyncio.Event().wait()
        finally:
            writer.close()
