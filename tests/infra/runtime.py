"""A function under awslambdaric, the client that Lambda's Python image runs, in its own process."""

import json
import os
import platform
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Empty, Queue
from threading import Event, Thread
from typing import NamedTuple
from uuid import uuid4

from infra import bundle
from infra.tools import ROOT, install
from tests.backends.aws.template import functions

TIMEOUT = 120


class Code(NamedTuple):
    """A Python, and the only folders that it may import from besides its standard library."""

    python: Path
    folders: list[Path]


class FunctionFailed(Exception):
    pass


class Function:
    """Stands in for the runtime API, from which the process fetches each event."""

    def __init__(self):
        self.events, self.results, self.started = Queue(), Queue(), Event()
        self.process = None

    def wait_until_started(self):
        while not self.started.wait(0.05):
            self._check_alive()

    def invoke(self, event):
        self.events.put(event)
        for _ in range(TIMEOUT * 10):
            try:
                succeeded, result = self.results.get(timeout=0.1)
            except Empty:
                self._check_alive()
                continue
            if not succeeded:
                raise FunctionFailed(result)
            return result
        raise FunctionFailed("It did not answer.")

    def _check_alive(self):
        if self.process.poll() is not None:
            raise FunctionFailed(f"It exited: {list(self.results.queue)}")


class _RuntimeApi(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.function.started.set()
        event = self.server.function.events.get()
        if event is not None:
            headers = {
                "Lambda-Runtime-Aws-Request-Id": str(uuid4()),
                "Lambda-Runtime-Deadline-Ms": str(int((self.server.clock() + TIMEOUT) * 1000)),
            }
            self._answer(200, event, headers)

    def do_POST(self):
        result = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._answer(202, {}, {})
        self.server.function.results.put((self.path.endswith("/response"), result))

    def _answer(self, status, content, headers):
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def start_function(code, handler, environment, log=subprocess.DEVNULL, clock=None):
    function = Function()
    runtime = ["-m", "awslambdaric"]
    if clock:
        runtime = clock.python_running("runpy.run_module('awslambdaric', run_name='__main__')")
    with ThreadingHTTPServer(("127.0.0.1", 0), _RuntimeApi) as server:
        server.function, server.clock = function, clock or time.time
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        given_by_lambda = {
            "AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{server.server_port}",
            "AWS_LAMBDA_LOG_FORMAT": "JSON",
            "PYTHONDONTWRITEBYTECODE": "1",
            "PYTHONPATH": os.pathsep.join(map(str, code.folders)),
        }
        function.process = subprocess.Popen(
            [code.python, "-S", "-P", *runtime, handler],
            env=environment | given_by_lambda,
            cwd=code.folders[0],
            stdout=log,
            stderr=log,
        )
        try:
            yield function
        finally:
            function.process.kill()
            function.process.wait()
            function.events.put(None)
            server.shutdown()


@contextmanager
def start_functions(code, stack, aws, log=subprocess.DEVNULL, clock=None):
    """All of the template's, by name. `aws` is the environment that leads them to moto."""
    with ExitStack() as running:
        yield {
            name: running.enter_context(
                start_function(code, each["Handler"], stack.environment(name) | aws, log, clock)
            )
            for name, each in functions().items()
        }


def checkout():
    """The sources where they lie, on this Python and its packages."""
    return Code(Path(sys.executable), [ROOT, ROOT / "shared", *map(Path, filter(None, sys.path))])


def real_bundle(folder):
    """What a deploy would send, but for this machine's processor, unzipped as Lambda would."""
    python = bundle.find_python()
    bundle.build(folder / "built", python, platform.machine())
    bundle.pack(folder / "built", folder / "bundle.zip")
    shutil.unpack_archive(folder / "bundle.zip", folder / "task")
    install(
        "awslambdaric",
        *("awslambdaric", "--constraints", ROOT / "requirements/dev.txt", "--compile-bytecode"),
        *("--python", python, "--target", folder / "runtime"),
    )
    return Code(python, [folder / "task", folder / "runtime"])
