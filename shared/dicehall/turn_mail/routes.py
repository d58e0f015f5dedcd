"""Unsubscribing, as in RFC 8058. The answers are small pages, which need no script."""

import logging
import re
from collections.abc import Callable
from html import escape
from typing import Annotated, Any

from fastapi import Query
from fastapi.responses import HTMLResponse

from dicehall.accounts.records import Player
from dicehall.accounts.visit import Visit
from dicehall.services.hall import Hall
from dicehall.store.interface import StoreUnavailable
from dicehall.store.unreadable import Unreadable
from dicehall.turn_mail import unsubscribing
from dicehall.turn_mail.words import Notice, Words, words_in
from dicehall.web.routing import new_router

router = new_router("Turn emails")
log = logging.getLogger(__name__)

PUBLIC_FORMS = [f"{router.prefix}{unsubscribing.PATH}"]

Token = Annotated[str, Query(description="From the link in a turn email")]
_ANSWERS: dict[str, Any] = {
    "response_class": HTMLResponse,
    "responses": {
        404: {"description": "A wrong token", "content": {"text/html": {}}},
        503: {"description": "The store is down", "content": {"text/html": {}}},
    },
}

# The client's build writes /hall.css, and these are its classes.
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta name="referrer" content="no-referrer">
<title>{title} · Dicehall</title>
<link rel="icon" href="/icons/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/hall.css">
<header class="beam">
  <a class="brand" href="/"><img src="/icons/icon.svg" alt="" width="30" height="30">Dicehall</a>
</header>
<main>
  <div class="state">
    <span class="medallion">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 6h18v12H3zM3 7l9 7 9-7"/>
      </svg>
    </span>
    <h1>{title}</h1>
    <p class="muted">{text}</p>
    {action}
  </div>
</main>
</html>
"""
_BUTTON = '<form method="post"><button class="button primary">{}</button></form>'
_TO_SETTINGS = '<a class="button" href="/settings">{}</a>'


@router.get(unsubscribing.PATH, **_ANSWERS)
def ask_to_stop_turn_mail(visit: Visit, token: Token = "") -> HTMLResponse:
    """Shows a button, and changes nothing."""
    return _answer(visit, unsubscribing.holder_of, token)


@router.post(unsubscribing.PATH, **_ANSWERS)
def stop_turn_mail(visit: Visit, token: Token = "") -> HTMLResponse:
    """Switches turn emails off. It takes any body from any origin, and needs no cookie."""
    return _answer(visit, unsubscribing.unsubscribe, token)


def _answer(visit: Visit, act: Callable[[Hall, str], Player | None], token: str) -> HTMLResponse:
    words = words_in(*re.findall("[a-z]+", visit.headers.get("accept-language", "")))
    try:
        player = act(visit.hall, token)
    except (StoreUnavailable, Unreadable) as error:
        log.warning("%s: %s", type(error).__name__, error)
        return HTMLResponse(_page(words, words.unavailable, _BUTTON), 503, {"Retry-After": "60"})
    if player is None:
        return HTMLResponse(_page(words, words.bad_link, _TO_SETTINGS), 404)
    words = words_in(player.language)
    if player.turn_mail:
        return HTMLResponse(_page(words, words.question, _BUTTON))
    return HTMLResponse(_page(words, words.stopped, _TO_SETTINGS))


def _page(words: Words, notice: Notice, control: str) -> str:
    title, text, label = (escape(each, quote=False) for each in notice)
    action = control.format(label)
    return _PAGE.format(language=words.language, title=title, text=text, action=action)
