"""The games that a match can be played in. mypy fails a game that is missing here."""

from typing import assert_never

from dicehall.games.four_throws import referee as four_throws
from dicehall.games.knucklebones import referee as knucklebones
from dicehall.games.referee import Referee
from dicehall.matches.records import (
    BestOf,
    FourThrowsMoves,
    GameName,
    KnucklebonesMoves,
    Match,
    MatchKind,
    Moves,
)


def opening(game: GameName, kind: MatchKind, best_of: BestOf | None) -> Moves:
    match game:
        case "four-throws":
            return four_throws.opening(best_of)
        case "knucklebones":
            return knucklebones.opening(kind, best_of)
        case _:
            assert_never(game)


def referee_of(match: Match) -> Referee:
    seed = bytes.fromhex(match.seed)
    match match.moves:
        case FourThrowsMoves():
            return four_throws.FourThrowsReferee(seed, match.moves)
        case KnucklebonesMoves():
            return knucklebones.KnucklebonesReferee(seed, match.moves)
        case _:
            assert_never(match.moves)
