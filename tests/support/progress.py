"""Records of progress, and a device that syncs them through the API."""

from tests.support.people import ok


def turn(id="casual:2027-03-01", **changes):
    mode, _, name = id.partition(":")
    value = {
        "mode": mode,
        "day": name if mode in ("casual", "ranked") else "2027-03-01",
        "throws": [[6, 1, 1, 6], [6, 1, 5, 6]],
        "holds": [[0, 3]],
    }
    return {"section": "turns", "id": id, "value": value | changes}


def practice(count, first=0):
    return [turn(f"practice:{n:064x}") for n in range(first, first + count)]


def fetch(person, after=None):
    query = {"account": person.id} | ({"after": after} if after else {})
    return person.get("/me/progress", params=query)


def send(person, records, after=None):
    return person.post("/me/progress", {"account": person.id, "after": after, "records": records})


def send_all(person, records, after=None, at_once=70):
    """Gives the last cursor."""
    for start in range(0, len(records), at_once):
        answer = ok(send(person, records[start : start + at_once], after))
        assert (answer["stored"], answer["refused"]) == (True, [])
        after = answer["cursor"]
    return after


def fetch_all(person, after=None):
    records = []
    while True:
        answer = ok(fetch(person, after))
        records, after = records + answer["records"], answer["cursor"]
        if not answer["remaining"]:
            return records
