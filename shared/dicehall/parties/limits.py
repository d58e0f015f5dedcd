"""How large a party may be, and how long it waits."""

from typing import Final

from dicehall.core.days import DAY, HOUR, MINUTE

MOST_PRESENT = 40
MOST_SEATS = 80
FEW_PLAYERS, FEW_ROUNDS = 4, 3
"""So few have met everyone after so many rounds of Knucklebones."""
FEATURED_TABLES = 3
"""The top ones, whose drops are sent to whoever watches the party."""

LOBBY_TIME = 7 * DAY
BREAK_TIME = HOUR
HOSTS_CHOICE_TIME = 2 * MINUTE
"""Of a break. After it, any player may begin the next round."""
TURN_TIME = 60
DROP_TIME: Final = 15

PARTIES_LISTED = 10
