"""Requests with the answers that a release gave, and what differs when they are sent again."""

import json

from tests.support.compatibility import losses
from tests.support.people import Person

COOKIE = "__Host-dicehall"
UPKEEP = {"upkeep": True}
WORDING = ("title", "detail")


class Recorder:
    def __init__(self, backend, clock, tokens):
        self._site = backend, clock, tokens
        self.steps = []

    def ask(self, who, method, path, body=None, *, random=False):
        """Of a `random` answer, such as a new match's, only the status is kept."""
        step = {"who": who, "method": method, "path": path, "body": body}
        status, answer = _send(step, *self._site)
        self.steps.append(step | {"status": status} | ({} if random else {"answer": answer}))
        return answer

    def get(self, who, path):
        return self.ask(who, "GET", path)

    def upkeep(self):
        self._site[0].upkeep()
        self.steps.append(UPKEEP)

    def save(self, path):
        path.write_text("".join(json.dumps(step) + "\n" for step in self.steps))


def read_steps(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def changed_answers(steps, backend, clock, tokens):
    for number, step in enumerate(steps, 1):
        if step == UPKEEP:
            backend.upkeep()
            continue
        status, answer = _send(step, backend, clock, tokens)
        then = {part: step[part] for part in ("status", "answer") if part in step}
        where = f"line {number}, {step['method']} {step['path']} as {step['who']}: "
        yield from losses(then, {"status": status, "answer": answer}, where)


def _send(step, backend, clock, tokens):
    person = Person(backend, clock)
    if step["who"]:
        person.http.cookies[COOKIE] = tokens[step["who"]]
    response = person.request(step["method"], step["path"], step["body"])
    is_json = response.content and "json" in response.headers["content-type"]
    answer = response.json() if is_json else None
    if is_json and response.is_error:
        answer = {name: value for name, value in answer.items() if name not in WORDING}
    return response.status_code, answer
