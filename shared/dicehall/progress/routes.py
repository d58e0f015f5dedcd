"""An account's progress, which follows it from device to device."""

from typing import Annotated

from fastapi import Query
from pydantic import Field

from dicehall.accounts.visit import Visit
from dicehall.core.models import Body
from dicehall.progress import sync
from dicehall.progress.sync import CURSOR_PATTERN, OfferedRecord, ProgressNews
from dicehall.web.routing import new_router

router = new_router("Progress")

_ACCOUNT = "The id of the account that the caller takes to be signed in"
_AFTER = "The `cursor` of the last answer"


class NewProgress(Body):
    account: str = Field(max_length=64, description=_ACCOUNT)
    after: str | None = Field(None, pattern=CURSOR_PATTERN, description=_AFTER)
    records: list[OfferedRecord]


@router.get("/me/progress")
def read_progress(
    visit: Visit,
    account: Annotated[str, Query(max_length=64, description=_ACCOUNT)],
    after: Annotated[str | None, Query(pattern=CURSOR_PATTERN, description=_AFTER)] = None,
) -> ProgressNews:
    return sync.read(visit.hall, visit.player(), account, after)


@router.post("/me/progress")
def add_progress(visit: Visit, body: NewProgress) -> ProgressNews:
    return sync.add(visit.hall, visit.player(), body.account, body.after, body.records, visit.ip)
