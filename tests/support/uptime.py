"""Time passing with the server up, or away."""


def stay_up(backend, clock, seconds):
    while seconds > 0:
        step = min(seconds, backend.beat_every)
        clock.advance(seconds=step)
        backend.beat()
        seconds -= step


def stay_away(backend, clock, seconds):
    """From a note until a restart."""
    clock.advance(seconds=seconds)
    backend.restart()
