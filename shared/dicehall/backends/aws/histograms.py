"""A board's histogram, spread over items whose counts add up to it.

Any item can take any change, so a count in one of them may well be negative.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from dicehall.backends.aws.items import Item, key
from dicehall.store.boards import Board, Rescore

SHARDS = 32
HIGH_FROM = 120
"""A week's high totals have shards of their own, which keeps each item within one write unit."""


def shard_keys(board: Board) -> list[Item]:
    return [_key(board, shard) for shard in range(SHARDS * (2 if is_week(board) else 1))]


def steps_of(old: int | None, new: int | None) -> dict[int, int]:
    return {score: step for score, step in ((old, -1), (new, 1)) if score is not None}


def update(change: Rescore, shard: int) -> Item:
    """The body of an Update that counts the change."""
    return _update(change.board, steps_of(change.old, change.new), shard)


def bulk_updates(board: Board, steps: Mapping[int, int], shard: int) -> Iterator[Item]:
    """The bodies of at most two Updates, which count many changes to a week."""
    for high in False, True:
        part = {score: n for score, n in steps.items() if n and (score >= HIGH_FROM) == high}
        if part:
            yield _update(board, part, shard)


def _update(board: Board, steps: Mapping[int, int], shard: int) -> Item:
    if is_week(board) and min(steps) >= HIGH_FROM:
        shard += SHARDS
    expression = "ADD " + ", ".join(f"#s{score} :s{score}" for score in steps)
    # Names count towards an item's size, and hexadecimal ones are shorter.
    names = {f"#s{score}": f"{score:x}" for score in steps}
    values = {f":s{score}": {"N": str(step)} for score, step in steps.items()}
    if board.expires_at is not None:
        expression += " SET #ttl = :ttl"
        names["#ttl"], values[":ttl"] = "ttl", {"N": str(board.expires_at)}
    return {
        "Key": _key(board, shard),
        "UpdateExpression": expression,
        "ExpressionAttributeNames": names,
        "ExpressionAttributeValues": values,
    }


def total(shards: Iterable[Item], uncounted: Mapping[int, int] | None = None) -> Counter[int]:
    counts: Counter[int] = Counter(uncounted)
    for shard in shards:
        for name in shard.keys() - {"pk", "sk", "ttl"}:
            counts[int(name, 16)] += int(shard[name]["N"])
    return +counts  # Drops the scores that nobody has any more.


def is_week(board: Board) -> bool:
    return board.kind == "week"


def _key(board: Board, shard: int) -> Item:
    return key(f"counts#{board.name}#{shard}")
