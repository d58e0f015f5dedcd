from contextlib import contextmanager
from threading import Thread

from dicehall.backends.embedded.server import http_server


@contextmanager
def serving_in_thread(site, listener):
    server = http_server(site)
    thread = Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()
