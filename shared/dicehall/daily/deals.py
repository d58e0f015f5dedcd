"""Each day's signature: secret while it seeds the ranked dice, then published as their proof."""

from base64 import b64decode, b64encode
from datetime import timedelta

from dicehall.core.days import KEPT_DAYS, Day, closes_at, day_at
from dicehall.core.dice_stream import Seed
from dicehall.core.errors import Refusal
from dicehall.daily.records import Deal
from dicehall.daily.seeds import daily_message, daily_seed
from dicehall.daily.views import Proof, PublicKey
from dicehall.services import uptime
from dicehall.services.hall import Hall
from dicehall.store.interface import CannotWrite
from dicehall.store.retries import retried


def seed_of(hall: Hall, day: Day) -> Seed:
    """Deals the day if the upkeep has not."""
    seed = hall.known_seeds.get(str(day))
    if seed is None:
        if len(hall.known_seeds) > KEPT_DAYS:
            hall.known_seeds.clear()
        seed = hall.known_seeds[str(day)] = daily_seed(b64decode(_deal(hall, day).signature))
    return seed


def deal_ahead(hall: Hall) -> None:
    """Deals today and tomorrow, so that midnight does not depend on the signer."""
    today = day_at(hall.now())
    for day in today, today + timedelta(days=1):
        _deal(hall, day)
    for day in list(hall.live_play.proofs_shown):
        hall.store.commit(_deal(hall, day).changed(shown=True))
        hall.live_play.proofs_shown.discard(day)


@retried
def proof(hall: Hall, day: Day) -> Proof:
    deal = hall.store.get(Deal, str(day))
    if not (deal and deal.shown):
        _check_closed(hall, day)
        if deal is None:
            raise Refusal("not_found", "No ranked daily was dealt on that day. Choose another.")
        try:
            hall.store.commit(deal.changed(shown=True))
        except CannotWrite:  # A full disk should hide no proof. The upkeep stores this later.
            hall.live_play.proofs_shown.add(day)
    return Proof(
        day=day, message=daily_message(day), signature=deal.signature, public_key=deal.public_key
    )


def check_still_secret(hall: Hall, day: Day) -> None:
    """Refuses a day whose proof has been shown, as a clock that ran ahead may have done early."""
    deal = hall.store.get(Deal, str(day))
    if (deal and deal.shown) or day in hall.live_play.proofs_shown:
        raise Refusal("day_closed", "That day's dice are published, so it takes no more attempts.")


def _check_closed(hall: Hall, day: Day) -> None:
    if hall.now() < closes_at(day):
        raise Refusal("day_open", "A day's proof is published at 00:10 UTC of the next day.")
    if uptime.trusted_now(hall) < closes_at(day):
        raise Refusal("day_open", "The server's clock may be wrong, so that proof is held back.")


def public_key(hall: Hall) -> PublicKey:
    return PublicKey(public_key=b64encode(hall.signer.public_key()).decode())


@retried
def _deal(hall: Hall, day: Day) -> Deal:
    deal = hall.store.get(Deal, str(day))
    if deal is None:
        signature = b64encode(hall.signer.sign(daily_message(day).encode())).decode()
        deal = Deal(key=str(day), signature=signature, public_key=public_key(hall).public_key)
        hall.store.commit(deal)
    return deal
