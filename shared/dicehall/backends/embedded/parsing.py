"""Reads requests with httptools, which is quick, and adds the checks that uvicorn leaves out there.

It subclasses uvicorn's internals, and pyproject.toml caps its version.
"""

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LONGEST_HEAD = 16 * 1024
"""Bytes that may wait for the end of a head, a chunk's size or a trailer."""
_INVALID = "Invalid HTTP request received."


class CheckedProtocol(HttpToolsProtocol):
    """Takes one request at a time, as uvicorn would queue any number.

    One that is sent ahead closes the connection after the answer, which tells a client to resend.
    """

    _unfinished = 0

    @property
    def owes_an_answer(self) -> bool:
        request = self.cycle
        return request is not None and not (request.more_body or request.response_complete)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._unfinished += len(data)
        try:
            self.parser.feed_data(data)
        except HttpParserError:
            self._refuse()
        except HttpParserUpgrade as upgrade:
            if self._should_upgrade():
                self.handle_websocket_upgrade()
                del self.parser  # Or the two would keep each other until a full collection.
            else:
                self._read_again_without_upgrade(data[upgrade.args[0] :])
        else:
            if self._unfinished > LONGEST_HEAD:
                self._refuse()

    def on_message_begin(self) -> None:
        if self.owes_an_answer:
            raise HttpParserError("sent ahead")
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._unfinished = 0
        self._check_head()
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self.headers = []  # Or trailers would join the headers, past any proxy's checks.
        else:
            self.scope["method"] = self.parser.get_method().decode()

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _check_head(self) -> None:
        hosts = [name for name, _ in self.headers].count(b"host")
        if hosts > 1 or (hosts == 0 and self.parser.get_http_version() != "1.0"):
            raise HttpParserError("not one host")
        if self.parser.get_method() == b"CONNECT":
            raise HttpParserError("not a proxy")
        codings = [value.lower() for name, value in self.headers if name == b"transfer-encoding"]
        if codings not in ([], [b"chunked"]):
            raise HttpParserError("a coding that would not be undone")

    def _refuse(self) -> None:
        if self.owes_an_answer:
            self.cycle.keep_alive = False
            self.flow.pause_reading()
        else:
            self.logger.warning(_INVALID)
            self.send_400_response(_INVALID)

    def _read_again_without_upgrade(self, rest: bytes) -> None:
        """Some clients offer HTTP/2 with each request, and the parser then skips its body."""
        version = self.parser.get_http_version().encode()
        start = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        headers = [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = HttpRequestParser(self)
        self.data_received(b"\r\n".join([start, *headers, b"", rest]))
