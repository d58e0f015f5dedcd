"""Who may open a socket, on either back end. It loads no FastAPI, for a quick start on AWS."""

from collections.abc import Mapping

from starlette.requests import cookie_parser

from dicehall.accounts import sessions
from dicehall.accounts.records import Player
from dicehall.core.errors import Refusal, no_such_match, no_such_party
from dicehall.core.ids import digest, is_id
from dicehall.services.hall import Hall
from dicehall.services.sockets import Listener
from dicehall.store.unreadable import get_readable
from dicehall.web.cookies import read_token
from dicehall.web.headers import is_cross_origin

PATH = "/ws"


def listener_for(
    hall: Hall, socket_id: str, site: str, headers: Mapping[str, str], query: Mapping[str, str]
) -> Listener:
    """Admits or refuses a socket to the origin `site`. The headers' names are in lower case."""
    if is_cross_origin(headers, site):
        raise Refusal("cross_origin", "Sockets are accepted only from this site's own pages.")
    match_id, party_id = query.get("match"), query.get("party")
    if match_id is not None and not is_id(match_id):
        raise no_such_match()
    if party_id is not None and not is_id(party_id):
        raise no_such_party()
    watching = party_id is not None and query.get("watch") == "1"
    opened_at = round(hall.clock(), 3)
    stranger = Listener(socket_id, opened_at, match_id, party_id=party_id, watching=watching)
    token = read_token(cookie_parser(headers.get("cookie", "")), site.partition(":")[0])
    if player_id := sessions.player_id_in(token):
        # The session is not renewed, since the browser would not get its new cookie.
        player = get_readable(hall.store, Player, [player_id]).get(player_id)
        if player and sessions.live(hall, player, digest(token)):
            return stranger._replace(player_id=player_id, token_hash=digest(token))
    return stranger
