"""A month's bill, from the price of each thing that players do and how often they do it."""

from statistics import mean

from bench.costs import clubs, prices, standing
from bench.costs.badge import READINGS_A_VISIT, badge_reading
from bench.costs.challenge import (
    PUSHES,
    challenge_price,
    friends_price,
    meter_challenges,
    turn_mail_price,
)
from bench.costs.meter import Usage
from bench.costs.party import GAMES, meter_party, party_price
from bench.costs.prices import MONTH_DAYS
from bench.costs.progress import month_price
from bench.costs.rated_match import queue_steps, rating_visit
from bench.costs.room import queue_price, room_price, total
from bench.costs.visits import Site, attempt_price
from dicehall.backends.embedded.pages import CLIENT
from dicehall.parties.limits import MOST_PRESENT

SIGN_INS_A_MONTH = 1
DOWNLOADS_A_MONTH = 1
ROOMS_A_DAY = 0.1
QUEUE_MATCHES_A_DAY = 0.1
RATING_VISITS_A_DAY = 0.2
FRIENDS_VISITS_A_DAY = 0.2
CHALLENGES_A_MONTH = 1
TURN_MAILS_A_MONTH = 1
PARTIES_A_MONTH = 1


class Bill:
    def __init__(self) -> None:
        """Meters what the number of players does not change. No site may be open."""
        self._download = _download_price()
        self.clubs = {size: clubs.club_steps(size) for size in clubs.SIZES}
        self.challenges = meter_challenges()
        self.parties = [meter_party(game) for game in GAMES]
        self.idle_runs = standing.idle_runs()

    def of_month(self, site: Site, players: int) -> dict[str, float]:
        lines = {name: players * each for name, each in self._of_player(site, players).items()}
        pushes = players * CHALLENGES_A_MONTH * PUSHES
        return lines | {
            "the two schedules": standing.schedules_price(self.idle_runs, pushes),
            "key, secrets, alarms, metrics, dashboard": standing.fees(
                players * SIGN_INS_A_MONTH, players * TURN_MAILS_A_MONTH
            ),
        }

    def _of_player(self, site: Site, players: int) -> dict[str, float]:
        challenges, club = self.challenges, clubs.SIZES[0]
        daily = {
            "the ranked daily": sum(attempt_price(site, players).values()),
            "the badge": READINGS_A_VISIT * _price(badge_reading(site)),
            "the puzzles": _price(*site.puzzle_visit()),
            "live rooms": ROOMS_A_DAY * total(room_price(site.room_steps())),
            "the queue": QUEUE_MATCHES_A_DAY * total(queue_price(queue_steps(site))),
            "the rating": RATING_VISITS_A_DAY * _price(*rating_visit(site).values()),
            "friends and rivals": FRIENDS_VISITS_A_DAY * total(friends_price(challenges.friends)),
            "push subscriptions": _price(*challenges.renewal),
        }
        seat = mean(total(party_price(each)) for each in self.parties) / MOST_PRESENT
        return {name: MONTH_DAYS * each for name, each in daily.items()} | {
            "challenges": CHALLENGES_A_MONTH * total(challenge_price(challenges.steps)),
            "turn emails": TURN_MAILS_A_MONTH * turn_mail_price(challenges.turn_mail),
            "parties": PARTIES_A_MONTH * seat,
            "clubs": clubs.member_month(self.clubs[club], club),
            "synced progress": month_price(site.progress_month()),
            "signing in": SIGN_INS_A_MONTH * (_price(*site.sign_in()) + prices.MAIL),
            "downloading the client": DOWNLOADS_A_MONTH * self._download,
        }


def _price(*requests: Usage) -> float:
    return sum(sum(prices.of_request(each).values()) for each in requests)


def _download_price() -> float:
    """Every page and compressed asset, which is a little more than the service worker takes."""
    files = [*CLIENT.glob("*.html"), *CLIENT.glob("assets/*.br")]
    if not files:
        raise SystemExit("The client is not built. Run `make costs`.")
    return sum(prices.at_the_edge(sum(file.stat().st_size for file in files), len(files)).values())
