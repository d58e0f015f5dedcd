"""How large a party may be, and how long it waits."""

from dicehall.core.days import DAY, HOUR, MINUTE

MOST_PRESENT = 40
MOST_SEATS = 80
FEW_PLAYERS = 4
"""So few have met everyone after three rounds of Knucklebones."""

LOBBY_TIME = 7 * DAY
BREAK_TIME = HOUR
HOSTS_CHOICE_TIME = 2 * MINUTE
"""Of a break. After it, any player may begin the next round."""
TURN_TIME = 60

PARTIES_LISTED = 10
