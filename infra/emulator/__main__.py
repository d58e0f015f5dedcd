import select
import signal
import sys
import threading
from contextlib import suppress
from typing import NoReturn

STOPS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


def stop_once(*_: object) -> NoReturn:
    for each in STOPS:
        signal.signal(each, lambda *_: None)
    raise KeyboardInterrupt


def stop_when_output_closes() -> None:
    """A closing terminal signals only its session's leader. If that is make, make just waits."""
    output = select.poll()
    output.register(sys.stdout, 0)
    if output.poll()[0][1] & (select.POLLHUP | select.POLLERR):
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGHUP)


try:
    for stop in STOPS:
        signal.signal(stop, stop_once)
    threading.Thread(target=stop_when_output_closes, daemon=True).start()
    from infra.emulator.command import main  # Slow enough to be interrupted.

    main()
except KeyboardInterrupt:
    with suppress(OSError):  # The terminal may have closed.
        print("Stopped. The emulator and its data are gone.", flush=True)
