"""Makes a request that creates something safe to repeat."""

from dicehall.core.ids import digest, new_id


def id_for(player_id: str, request_id: str | None) -> str:
    """The same for each repeat. No caller can aim at an id that is, or was, someone else's."""
    return new_id() if request_id is None else digest(f"{player_id}/{request_id}")[:17]
