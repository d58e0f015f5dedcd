"""Signing in and out, and the player's own record."""

import time
from asyncio import sleep, wait_for, wrap_future
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fastapi import Query

from dicehall.accounts import deletion, profile, sending, sessions, sign_in, visitors
from dicehall.accounts.code_mail import Language
from dicehall.accounts.sending import AskedCode, DiscreetSending, Sending
from dicehall.accounts.views import AskForCode, GiveCode, Guess, Nickname, PlayerView, ProfileChange
from dicehall.accounts.visit import Visit
from dicehall.core.errors import Refusal, signed_out
from dicehall.services.hall import Hall
from dicehall.web.routing import in_thread, new_router

router = new_router("Signing in")

Meant = Annotated[
    str | None,
    Query(max_length=64, description="The id of the player meant, so that it befalls no other"),
]


@router.post("/auth/code", status_code=202)
async def ask_for_code(visit: Visit, body: AskForCode) -> AskedCode:
    return await _mailing(sign_in.start_code, visit, body)


@router.post("/auth/deletion-code", status_code=202)
async def ask_for_deletion_code(visit: Visit, body: AskForCode) -> AskedCode:
    return await _mailing(deletion.send_code, visit, body)


async def _mailing(
    start: Callable[[Hall, str, str, Language], Sending], visit: Visit, body: AskForCode
) -> AskedCode:
    """Waits in no thread, since every other route needs one."""
    begun = time.monotonic()
    started = await in_thread(lambda: start(visit.hall, body.email, visit.ip, body.language))

    def left_of(timeout: float) -> float:
        return max(begun + timeout - time.monotonic(), sending.LEAST_TIMEOUT)

    if isinstance(started, DiscreetSending):
        await sleep(left_of(sending.DISCREET_DELAY))
    else:
        with suppress(TimeoutError):
            await wait_for(wrap_future(started.job), left_of(sending.MAIL_TIMEOUT))
    return await in_thread(started.answer)


@router.post("/auth/session")
def sign_in_with_code(visit: Visit, body: GiveCode) -> PlayerView:
    present = visitors.reissue(visit.hall, visit.token)
    guest = present if present and present.player.guest else None
    guest_id = guest.player.key if guest and body.keep_guest else None
    visitor = sign_in.redeem_code(visit.hall, body.request, body.code, guest_id)
    visit.remember(visitor)
    if not body.keep_guest:
        visit.remember(guest, waiting=True)
    return PlayerView.of(visitor.player)


@router.post("/auth/guest", status_code=201)
def become_guest(visit: Visit, body: Nickname) -> PlayerView:
    if waiting := visit.waiting_guest():  # A browser has one guest, or the first would be lost.
        renamed = profile.rename(visit.hall, waiting.player.key, body.nickname)
        visit.bring_guest_back()
        return renamed
    visitor = sign_in.admit_guest(visit.hall, body.nickname, visit.ip)
    visit.remember(visitor)
    return PlayerView.of(visitor.player)


@router.delete("/auth/session", status_code=204)
def sign_out(visit: Visit, player: Meant = None) -> None:
    if player is None or sessions.player_id_in(visit.token) in (player, None):
        visitors.end(visit.hall, visit.token)
        visit.leave()


@router.post("/auth/deletion", status_code=204)
def delete_with_code(visit: Visit, body: Guess) -> None:
    deletion.delete_by_code(visit.hall, body.request, body.code)


@router.get("/me")
def read_me(visit: Visit) -> PlayerView:
    player = visit.whoever_is_here()
    if player is None:
        raise signed_out()
    return PlayerView.of(player)


@router.patch("/me", operation_id="rename_me")  # Generated clients call it by its released id.
def change_me(visit: Visit, body: ProfileChange) -> PlayerView:
    return profile.change(visit.hall, visit.player().key, body)


@router.delete("/me", status_code=204)
def delete_me(visit: Visit, player: Meant = None) -> None:
    present = visit.player().key
    if player not in (None, present):
        raise Refusal("stale", "Someone else is signed in now, so nothing was deleted.")
    deletion.delete(visit.hall, present)
    visit.leave()
