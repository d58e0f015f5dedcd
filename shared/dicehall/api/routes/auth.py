"""Signing in and out, and the player's own record."""

import asyncio
import time
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool

from dicehall.api import cookies
from dicehall.api.bodies import AskForCode, GiveCode, Nickname
from dicehall.api.routing import new_router
from dicehall.api.visit import Visit
from dicehall.play import accounts, sending, sessions, sign_in
from dicehall.play.views import CodeRequest, PlayerView

router = new_router("Signing in")


@router.post("/auth/code", status_code=202, name="ask_for_code")
async def _ask_for_code(visit: Visit, body: AskForCode) -> CodeRequest:
    give_up_at = time.monotonic() + sending.PATIENCE
    started = await run_in_threadpool(
        sign_in.start_code, visit.hall, body.email, visit.ip, body.language
    )
    seconds = max(give_up_at - time.monotonic(), sending.LEAST_PATIENCE)
    with suppress(TimeoutError):  # In no thread, since every other route needs one.
        await asyncio.wait_for(asyncio.wrap_future(started.job), seconds)
    return await run_in_threadpool(started.answer)


@router.post("/auth/session")
def sign_in_with_code(visit: Visit, body: GiveCode) -> PlayerView:
    present = visit.anyone()
    guest_id = present.key if present and present.guest else None
    visitor = sign_in.redeem_code(visit.hall, body.request, body.code, guest_id)
    cookies.remember(visit.request, visitor)
    return PlayerView.of(visitor.player)


@router.post("/auth/guest", status_code=201)
def become_guest(visit: Visit, body: Nickname) -> PlayerView:
    visitor = sign_in.admit_guest(visit.hall, body.nickname, visit.ip)
    cookies.remember(visit.request, visitor)
    return PlayerView.of(visitor.player)


@router.delete("/auth/session", status_code=204)
def sign_out(visit: Visit) -> None:
    sessions.end(visit.hall, visit.token)
    cookies.forget(visit.request)


@router.get("/me")
def read_me(visit: Visit) -> PlayerView:
    return PlayerView.of(visit.player())


@router.patch("/me")
def rename_me(visit: Visit, body: Nickname) -> PlayerView:
    return accounts.rename(visit.hall, visit.player().key, body.nickname)


@router.delete("/me", status_code=204)
def delete_me(visit: Visit) -> None:
    accounts.delete(visit.hall, visit.player().key)
    cookies.forget(visit.request)


# Released names.


def ask_for_code(visit: Visit, body: AskForCode) -> CodeRequest:
    return sign_in.send_code(visit.hall, body.email, visit.ip, body.language)
