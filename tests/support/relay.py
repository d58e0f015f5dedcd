"""A mail server on 127.0.0.1, with just enough SMTP to take a message, or to be troublesome."""

import socketserver
from base64 import b64decode
from contextlib import contextmanager, suppress
from email import message_from_bytes
from threading import Event, Thread


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Conversation)
        self.port = self.server_address[1]
        self.messages, self.callers = [], []
        self.answers = {"QUIT": "421 rudely"}
        """By step, what to say in place of yes. An empty answer hangs up."""
        self.silent_at = None
        """The step at which it says nothing until `woken`: GREETING, a verb, or MESSAGE."""
        self.woken = Event()
        self.login = None
        self.own_domain = None
        """Its recipients are taken, whatever `answers` says."""
        self.mechanisms = "PLAIN LOGIN"

    @property
    def settings(self):
        return {
            "smtp_host": "127.0.0.1",
            "smtp_port": self.port,
            "smtp_security": "none",
            "mail_from": "Hall <hall@dice.example>",
        }

    def hang_up(self):
        self.answers[self.silent_at] = ""
        self.woken.set()


class Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        self.server.callers.append(self.client_address)
        with suppress(ConnectionError):
            self.answer("GREETING", "220 ready")
            for line in self.rfile:
                self.obey(line.decode().strip())

    def obey(self, line):
        verb = line[:4].upper()
        if verb == "EHLO":
            self.answer(verb, f"250-hello\r\n250 AUTH {self.server.mechanisms}")
        elif verb == "AUTH":
            known = self.read_login(*line.split()[1:]) == self.server.login
            self.answer(verb, "235 welcome" if known else "535 who?")
        elif verb == "DATA":
            self.answer(verb, "354 go on")
            text = b"".join(iter(lambda: self.rfile.readline() or b".\r\n", b".\r\n"))
            self.server.messages.append(message_from_bytes(text))
            self.answer("MESSAGE", "250 queued")
        elif verb == "RCPT" and line.endswith(f"@{self.server.own_domain}>"):
            self.answer("OWN RECIPIENT", "250 ok")
        else:
            self.answer(verb, "250 ok", line)

    def read_login(self, mechanism, first=None):
        def asked():
            self.wfile.write(b"334 \r\n")
            return self.rfile.readline()

        assert mechanism in self.server.mechanisms
        opening = b64decode(first or asked()).decode()
        if mechanism == "PLAIN":
            return tuple(opening.split("\0")[1:])
        return opening, b64decode(asked()).decode()

    def answer(self, step, usual, line=""):
        if step == self.server.silent_at:
            self.server.woken.wait()
        words = self.server.answers.get(step, usual)
        if not words:
            raise ConnectionError
        self.wfile.write(f"{words.format(line=line)}\r\n".encode())


@contextmanager
def open_relay():
    with Relay() as relay:
        Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield relay
        finally:
            relay.hang_up()
            relay.shutdown()
