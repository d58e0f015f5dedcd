"""Four Throws between two: one stream for both, and each turn hidden until both are finished."""

from dataclasses import dataclass

from dicehall.core.dice_stream import Seed
from dicehall.core.errors import Refusal
from dicehall.games.four_throws.rules import Choices
from dicehall.games.four_throws.turns import check_follows, show_turn
from dicehall.games.referee import Move, higher
from dicehall.matches.records import BestOf, FourThrowsMoves
from dicehall.matches.views import Status, VisiblePlay, Winner


def opening(best_of: BestOf | None) -> FourThrowsMoves:
    if best_of is not None:
        raise Refusal("invalid", "Four Throws is one turn each, and has no `best_of`.")
    return FourThrowsMoves()


@dataclass(frozen=True)
class FourThrowsReferee:
    seed: Seed
    moves: FourThrowsMoves

    best_of = None
    moves_renew_a_challenge = False

    def opening(self) -> FourThrowsMoves:
        return FourThrowsMoves()

    def play(self, seat: int, move: Move) -> FourThrowsMoves:
        if not isinstance(move, Choices):
            raise Refusal("invalid", "A move in Four Throws is `holds` and `bank`.")
        turns = list(self.moves.turns)
        check_follows(turns[seat], move)
        turns[seat] = move
        return self.moves.changed(turns=tuple(turns))

    def winner(self) -> Winner | None:
        if not all(turn.finished for turn in self.moves.turns):
            return None
        return higher(*(show_turn(self.seed, turn).score for turn in self.moves.turns))

    def show(self, you: int | None, status: Status, *, dealt: bool) -> VisiblePlay:
        first, second = turns = self.moves.turns
        visible = [seat for seat in (0, 1) if dealt and (seat == you or status == "finished")]
        shown = {seat: show_turn(self.seed, turns[seat]) for seat in visible}
        # Even the number of the other's throws is theirs to know.
        holds_seen = sum(len(turns[seat].holds) for seat in visible)
        return VisiblePlay(
            moves_seen=holds_seen + first.finished + second.finished,
            finished=(first.finished, second.finished),
            turns=(shown.get(0), shown.get(1)),
        )
