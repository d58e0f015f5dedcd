"""Three days of a small site, which leave every kind of record in every state, and what came next.

Ana, Cy and Di are on the boards. Cy is in mid-attempt, and Di has a code waiting. Eve is barred.
Flo deleted their account, and so did Gil, whose rows are still to be cleared. Ana and the guest Bo
have matches in every state. The guest Hal signed in, and their matches are still to be handed over.
Ana and Cy have progress, a rated match, and a club with closed weeks, which Flo was in too.
Ana declined an offer of Cy's, and blocked them.
Di has notifications and turn emails on, and no match that could send one.
Ana has an avatar and a look, and has played the computer until she was on the rating's board.
Ana hosts parties of both games in every state. Flo and Hal were at those that are finished.
Bo began a party of each game, in which time ran out.
Ivy has had a turn email, and she and the guest Jo have pushes waiting. She has a deletion code.
She hosts a locked party, which has a sequel, a removed player, and a guest who was Ivy herself.
"""

from itertools import product
from unittest.mock import patch

from dicehall.accounts import bars
from dicehall.matches.lists import SETTLE_LAPSED
from dicehall.push import endpoints
from dicehall.services import jobs, uptime
from tests.parties import support as parties
from tests.promises.releases import address_of
from tests.promises.transcript import COOKIE
from tests.support.mail import code_in
from tests.support.online import clocked, drop_against_computer, meet_computer, pair
from tests.support.people import Person, ok
from tests.support.progress import practice, send_all, turn
from tests.support.push_service import usual_subscription
from tests.support.puzzles import answers
from tests.turn_mail.support import ask_for_mail, challenge, turn_mails

DAYS = ("2027-02-27", "2027-02-28", "2027-03-01")
LONG_AGO, NOW = "2027-02-18T09:00:00", f"{DAYS[-1]}T12:00:00"
MONDAYS = ("2027-02-15", "2027-02-22", "2027-03-01")
ACCOUNTS = ("Ana", "Cy", "Di", "Eve", "Flo", "Gil")
GAMES = ("four-throws", "knucklebones")
MATCH_TYPES = list(product(GAMES, ("challenge", "live")))
LOOK = {"section": "looks", "id": "a", "value": {"part": "table", "name": "harbour", "at": 1}}


def live_through(backend, clock):
    """Gives what a visitor would need to come back."""
    clock.set(LONG_AGO)
    people = {name: Person(backend, clock).sign_in(address_of(name), name) for name in ACCOUNTS}
    people |= {name: Person(backend, clock).as_guest(name) for name in ("Bo", "Hal", "Jo")}
    people["Ivy"] = ask_for_mail(Person(backend, clock).sign_in(address_of("Ivy"), "Ivy"))
    ivy, jo, gil = people["Ivy"], people["Jo"], people["Gil"]
    ana, bo, hal = people["Ana"], people["Bo"], people["Hal"]
    noticed = [ana.open_match(*each) for each in MATCH_TYPES]
    unnoticed = [_begun(ana, bo, *each) for each in MATCH_TYPES]
    party_ids = {"expired party": parties.gathered([ana, bo])}
    for game in GAMES:
        party_ids[f"deserted {game} party"] = deserted = parties.gathered([bo, jo], game)
        ok(parties.begin(bo, deserted, 1))
    club = ok(ana.post("/clubs", {"name": "The office"}), 201)
    for name in "Cy", "Di", "Flo":
        ok(people[name].post(f"/invitations/{club['invitation']}/join"))
    # Enough to fill a page, and then one that stays in the log's own record.
    cursors = {name: send_all(people[name], practice(30)) for name in ("Ana", "Cy", "Flo", "Gil")}
    send_all(ana, [turn(), LOOK], cursors["Ana"])
    ok(ana.request("PATCH", "/me", {"avatar": "bee"}))

    for day in DAYS:
        clock.set(f"{day}T11:55:00")
        backend.upkeep()
        for place, name in enumerate(ACCOUNTS):
            if (name, day) not in (("Cy", DAYS[-1]), ("Di", DAYS[-1])):
                people[name].finish([[place % 4]] * (place % 3))
        ok(ana.request("PUT", f"/puzzles/{day}/answers", {"columns": answers(clock.day, 3)}))
        if day == DAYS[-2]:
            mailed = challenge(ivy, jo)
    people["Cy"].start()
    ok(people["Cy"].throw([[0, 3]]))

    assert {ana.match(each)["status"] for each in noticed} == {"expired"}
    matches = {"expired": noticed[0], "overdue": unnoticed[0]}
    for game, kind in MATCH_TYPES:
        made = _one_in_each_state(ana, bo, game, kind)
        matches |= {f"{state} {game} {kind}": match_id for state, match_id in made.items()}
    matches["handed over"] = _begun(hal, people["Cy"], "knucklebones", "challenge")
    matches["rated"] = _paired(ana, people["Cy"])
    while not ok(ana.get("/me/rating"))["standing"]:
        matches["against the computer"] = meet_computer(ana)
        drop_against_computer(ana, matches["against the computer"], times=100)
    matches["offered by name"] = ana.open_match(opponent=bo.id)
    matches["declined"] = people["Cy"].open_match(opponent=ana.id)
    ok(ana.post(f"/matches/{matches['declined']}/decline", {"block": True}))
    matches |= {"mailed": mailed, **_with_pushes_waiting(ivy, jo)}

    assert {parties.read(bo, each)["status"] for each in party_ids.values()} <= {
        "expired",
        "finished",
    }
    party_ids |= _with_a_sequel(ivy, jo, gil)
    for game in GAMES:
        party_ids |= _parties_of(game, ana, bo, people["Flo"], hal)

    ok(ana.get("/me/matches?open=true"))
    backend.hall.store.commit(SETTLE_LAPSED.at(jobs.AT_ONCE, bo.id))  # As if he had many.
    ok(people["Di"].request("PUT", "/me/push", usual_subscription()), 204)
    ok(people["Di"].request("PATCH", "/me", {"turn_mail": True, "language": "fr"}))

    ok(gil.act(_begun(ivy, gil, "four-throws", "live"), "resign"))
    ok(gil.request("PUT", f"/me/blocks/{ivy.id}"), 204)
    ok(gil.post("/clubs", {"name": "Gil alone"}), 201)

    tokens = {name: person.http.cookies[COOKIE] for name, person in people.items()}
    bars.bar(backend.hall, people["Eve"].id)
    ok(people["Flo"].request("DELETE", "/me"), 204)
    with patch.object(jobs, "_try"):
        ok(gil.request("DELETE", "/me"), 204)
        tokens["Hal's account"] = hal.sign_in(address_of("Hal")).http.cookies[COOKIE]
    code = Person(backend, clock).ask_for_code(address_of("Di"))
    asked = ok(
        Person(backend, clock).post("/auth/deletion-code", {"email": address_of("Ivy")}), 202
    )
    deletion_code = {"request": asked["request"], "code": code_in(backend.mails()[-1])}
    [turn_mail] = turn_mails(backend)
    clock.set(NOW)
    uptime.note(backend.hall, next_within=60)
    for game in GAMES:
        ok(parties.begin(ana, party_ids[f"playing {game} party"], 1))
    ok(parties.throw(bo, party_ids["playing four-throws party"], 1, [[0]]))
    matches["on the clock"] = clocked(ivy, jo, seconds=60, best_of=3).id
    ok(jo.post(f"/matches/{matches['on the clock']}/reactions", {"reaction": "hello"}))
    return {
        "now": NOW,
        "tokens": tokens,
        "code": code,
        "deletion code": deletion_code,
        "unsubscribe": turn_mail.unsubscribe_url.partition("/api/v1")[2],
        "matches": matches,
        "parties": party_ids,
        "club": club,
        "rival": people["Cy"].id,
        "logs": {
            name: {"account": people[name].id, "after": cursors[name]} for name in ("Ana", "Cy")
        },
    }


def _one_in_each_state(ana, bo, game, kind):
    made = {"waiting": ana.open_match(game, kind), "playing": _begun(ana, bo, game, kind)}
    for state in "finished", "resigned", "offered again", "rematched":
        ana.clock.advance(seconds=1)
        made[state] = match_id = _begun(ana, bo, game, kind)
        if state == "finished":
            _play_out(match_id, ana, bo)
        else:
            ok(bo.act(match_id, "resign"))
    offerer = ana if kind == "challenge" else bo  # Only three of one player's offers may wait.
    offerer.act(made["offered again"], "rematch").raise_for_status()
    for person in ana, bo:
        person.act(made["rematched"], "rematch").raise_for_status()
    return made


def _with_pushes_waiting(ivy, jo):
    """Their service is one that no hall allows, so whoever opens this data sends nothing."""
    for person in ivy, jo:
        subscription = usual_subscription() | {"endpoint": f"https://push.invalid/{person.id}"}
        with patch.object(endpoints, "allowed_endpoint"):
            ok(person.request("PUT", "/me/push", subscription | {"language": "es"}), 204)
    return {"pushed": _begun(jo, ivy, "knucklebones", "challenge")}


def _with_a_sequel(ivy, jo, gil):
    phone = Person(ivy.backend, ivy.clock).as_guest("Kit")
    first = parties.gathered([ivy, jo, gil, phone], rounds=3)
    phone.sign_in(address_of("Ivy"))
    ok(parties.lock(ivy, first))
    parties.play_round([ivy, jo, gil], first, 1)
    ok(parties.vacate(jo, first, 1))
    ok(parties.vacate(ivy, first, 1))
    ok(parties.finish(ivy, first))
    return {"locked party": first, "sequel": parties.open_party(ivy, after=first)}


def _parties_of(game, ana, bo, *others):
    """The one that is to be playing is begun last of all, since its time is short."""
    made = {state: parties.gathered([ana, bo], game) for state in ("waiting", "playing", "between")}
    made["finished"] = parties.gathered([ana, bo, *others], game)
    for state, seated in ("between", (ana, bo)), ("finished", (ana, bo, *others)):
        for table in ok(parties.begin(ana, made[state], 1))["tables"]:
            _play_out(table["match"], *(seated[at] for at in table["seats"]))
        for person in seated if game == "four-throws" else ():
            ok(parties.bank(person, made[state], 1, [[1]]))
    ok(parties.vacate(ana, made["finished"], 1))
    ok(parties.finish(ana, made["finished"]))
    return {f"{state} {game} party": party_id for state, party_id in made.items()}


def _begun(host, friend, game, kind):
    match_id = host.open_match(game, kind)
    match = ok(friend.act(match_id, "join"))
    for _ in range(3 if match["table"] else 1):
        seat, move = _next_move(match, bank=False)
        match = ok((host, friend)[seat].move(match_id, **move))
    return match_id


def _paired(*people):
    table = pair(*people)
    _play_out(table.id, *table.seats)
    return table.id


def _play_out(match_id, *people):
    match = people[0].match(match_id)
    while match["status"] == "playing":
        seat, move = _next_move(match)
        match = ok(people[seat].move(match_id, **move))


def _next_move(match, bank=True):
    if table := match["table"]:
        heights = [len(column) for column in table["trays"][table["to_move"]]]
        return table["to_move"], {"drops": [*table["drops"], heights.index(min(heights))]}
    return int(match["seats"][0]["finished"]), {"holds": [[1, 2]], "bank": bank}


def come_back(site, facts):
    """Looks at everything, plays on, lets the chores finish, and looks again."""
    _look_around(site, facts)
    attempt = f"/daily/{DAYS[-1]}/attempt"
    site.ask("Cy", "PUT", attempt, {"holds": [[1]], "bank": False})
    site.ask("Cy", "PUT", attempt, {"holds": [[0, 3], [0]], "bank": True})
    site.ask(None, "POST", "/auth/session", facts["code"])
    site.ask("Di", "POST", attempt, {})
    site.ask("Di", "PUT", attempt, {"holds": [], "bank": True})
    site.ask("Ana", "POST", attempt, {})
    for nickname in "ANA", "Flo":
        site.ask("Cy", "PATCH", "/me", {"nickname": nickname})
    for who, place in facts["logs"].items():  # Ana is behind, and Cy is not.
        site.ask(who, "POST", "/me/progress", place | {"records": practice(1, first=30)})
    site.ask("Eve", "POST", f"/invitations/{facts['club']['invitation']}/join", {})
    site.upkeep()
    for state, match_id in facts["matches"].items():
        _carry_on(site, state, f"/matches/{match_id}")
    for state, party_id in facts["parties"].items():
        _carry_party_on(site, state, f"/parties/{party_id}")
    for method in "GET", "POST":
        site.ask(None, method, facts["unsubscribe"])
    site.get("Ivy", "/me")
    site.ask("Ana", "DELETE", f"/me/blocks/{facts['rival']}")
    site.ask("Di", "DELETE", "/me")
    site.ask(None, "POST", "/auth/deletion", facts["deletion code"])
    _look_around(site, facts)
    finished = facts["matches"]["finished knucklebones live"]
    site.ask("Bo", "POST", f"/matches/{finished}/rematch", {}, random=True)


def _carry_on(site, state, path):
    if state.startswith(("waiting", "expired", "offered by name")):
        site.ask("Bo", "POST", f"{path}/join", {})
    elif state.startswith(("offered again", "rematched")):
        site.ask("Bo", "POST", f"{path}/rematch", {})
    elif state.startswith(("playing", "handed over", "overdue")):
        players = ("Hal's account", "Cy") if state == "handed over" else ("Ana", "Bo")
        match = site.get(players[0], path)
        for _ in range(2):
            seat, move = _next_move(match)
            answer = site.ask(players[seat], "PUT", f"{path}/moves", move)
            match = answer.get("match", answer)
        site.ask(players[0], "POST", f"{path}/resign", {})


def _carry_party_on(site, state, path):
    site.ask("Di", "POST", f"{path}/join", {})
    if state == "between four-throws party":  # A round of Knucklebones has new matches.
        site.ask("Ana", "POST", f"{path}/rounds", {"round": 2})
    elif state == "playing four-throws party":
        for who in "Ana", "Bo":
            site.ask(who, "PUT", f"{path}/turns/1", {"holds": [[0]], "bank": True})
    elif state == "playing knucklebones party":
        [table] = site.get("Bo", path)["tables"]
        site.ask("Bo", "POST", f"/matches/{table['match']}/resign", {})


def _look_around(site, facts):
    for who in facts["tokens"]:
        site.get(who, "/me")
        site.get(who, "/me/push")
        site.get(who, "/daily/overview")
        site.get(who, f"/boards/week/{DAYS[-1]}/me")
        site.get(who, "/me/parties")
        _every_page(site, who, "/me/matches?")
    site.get(None, "/push/key")
    site.get(None, "/boards/rating")
    site.get("Ana", f"/me/rivals/{facts['rival']}")
    for day in DAYS:
        site.get(None, f"/daily/{day}/proof")
        site.get("Ana", f"/daily/{day}/attempt")
    for span, day in product(("daily", "week"), (*DAYS, "2027-03-06")):
        site.get(None, f"/boards/{span}/{day}/spread")
        _every_page(site, None, f"/boards/{span}/{day}?limit=2&")
    for match_id in facts["matches"].values():
        site.get(None, f"/matches/{match_id}")
    for party_id in facts["parties"].values():
        site.get("Bo", f"/parties/{party_id}")
        site.get(None, f"/parties/{party_id}/rounds/1")
    for who, place in facts["logs"].items():
        site.get(who, f"/me/progress?account={place['account']}")
        site.get(who, "/me/rating")
        site.get(who, "/me/blocks")
        site.get(who, "/me/rivals")
    club = f"/clubs/{facts['club']['id']}"
    for path in "/me/clubs", club, f"{club}/weeks", *(f"{club}/weeks/{each}" for each in MONDAYS):
        site.get("Ana", path)


def _every_page(site, who, path):
    page = site.get(who, path[:-1])
    while page.get("next"):
        page = site.get(who, f"{path}cursor={page['next']}")
