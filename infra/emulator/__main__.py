import signal
from contextlib import suppress
from typing import NoReturn

STOPS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


def stop_once(*_: object) -> NoReturn:
    for each in STOPS:
        signal.signal(each, lambda *_: None)
    raise KeyboardInterrupt


try:
    for stop in STOPS:
        signal.signal(stop, stop_once)
    from infra.emulator.command import main  # Slow enough to be interrupted.

    main()
except KeyboardInterrupt:
    with suppress(OSError):  # The terminal may have closed.
        print("Stopped. The emulator and its data are gone.", flush=True)
