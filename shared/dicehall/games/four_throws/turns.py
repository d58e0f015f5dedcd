"""A turn of Four Throws that the server referees, in the ranked daily or in a match."""

from dicehall.core.dice_stream import Seed, stream
from dicehall.core.errors import Refusal
from dicehall.games.four_throws.rules import Choices, replay, score
from dicehall.matches.views import TurnView


def check_follows(stored: Choices, wanted: Choices) -> None:
    """A turn only ever grows: nobody takes back a throw that they have seen."""
    if wanted == stored:
        return
    if stored.finished:
        raise Refusal("finished", "This turn is already finished.")
    if wanted.holds[: len(stored.holds)] != stored.holds:
        raise Refusal("stale", "This turn has moved on elsewhere. Carry on from its latest throw.")


def show_turn(seed: Seed, choices: Choices) -> TurnView:
    throws = replay(stream(seed), choices.holds)
    return TurnView(throws=throws, holds=choices.holds, score=score(throws[-1]))
