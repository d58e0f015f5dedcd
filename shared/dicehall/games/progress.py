"""What the games' sections of synced progress share. The fields are in docs/guide/links.md."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from dicehall.core.days import parse_day


def checked_day(text: str) -> str:
    parse_day(text)
    return text


DayText = Annotated[str, AfterValidator(checked_day)]
Moment = Annotated[float, Field(ge=0, le=8.64e15)]
Name = Annotated[str, Field(max_length=400)]


class Shape(BaseModel):
    """One section's record. An unnamed field may be a newer page's, and is stored too."""

    model_config = ConfigDict(strict=True, defer_build=True)

    def fits(self, id: str) -> bool:
        return True
