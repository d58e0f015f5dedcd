"""The avatars that a player may choose from. The client has a picture for each name."""

from typing import Annotated

from pydantic import AfterValidator

AVATARS = (
    *("badger", "bear", "bee", "crab", "deer", "duck", "frog", "hare"),
    *("hedgehog", "lion", "octopus", "panda", "penguin", "pig", "turtle", "whale"),
)


def _offered(name: str) -> str:
    if name not in AVATARS:
        raise ValueError("it must be one of the `avatars` of `GET /site`")
    return name


AvatarName = Annotated[str, AfterValidator(_offered)]
