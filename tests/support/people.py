"""Drives the API as one browser would."""

from urllib.parse import urlencode

from tests.support.mail import code_in


class Person:
    def __init__(self, backend, clock, ip="192.0.2.1"):
        self.backend, self.clock, self.ip = backend, clock, ip
        self.http = backend.client(ip)

    def request(self, method, path, body=None, **options):
        return self.http.request(method, f"/api/v1{path}", json=body, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None):
        return self.request("POST", path, body or {})

    def ask_for_code(self, email):
        """The body that redeems the code which this sends."""
        request = ok(self.post("/auth/code", {"email": email}), 202)["request"]
        return {"request": request, "code": code_in(self.backend.mails()[-1])}

    def sign_in(self, email, nickname=None):
        self.id = ok(self.post("/auth/session", self.ask_for_code(email)))["id"]
        if nickname:
            ok(self.rename(nickname))
        return self

    def as_guest(self, nickname):
        self.id = ok(self.post("/auth/guest", {"nickname": nickname}), 201)["id"]
        return self

    def rename(self, nickname):
        return self.request("PATCH", "/me", {"nickname": nickname})

    def start(self, day=None):
        return self.post(f"/daily/{day or self.clock.day}/attempt")

    def throw(self, holds, bank=False, day=None):
        path = f"/daily/{day or self.clock.day}/attempt"
        return self.request("PUT", path, {"holds": holds, "bank": bank})

    def finish(self, holds=()):
        self.start()
        return ok(self.throw(list(holds), bank=True))

    def open_match(self, game="four-throws", kind="challenge", **more):
        return ok(self.post("/matches", {"game": game, "kind": kind, **more}), 201)["id"]

    def match(self, match_id):
        return ok(self.get(f"/matches/{match_id}"))

    def act(self, match_id, action):
        return self.post(f"/matches/{match_id}/{action}")

    def move(self, match_id, **move):
        return self.request("PUT", f"/matches/{match_id}/moves", move)

    def listen(self, match_id=None, headers=None, **query):
        """Opens a socket with this browser's cookie, or raises `Refused`."""
        cookie = self.http.build_request("GET", "/ws").headers.get("cookie", "")
        query |= {"match": match_id} if match_id else {}
        address = f"/ws?{urlencode(query)}" if query else "/ws"
        return self.backend.socket(self.ip, address, {"cookie": cookie} | (headers or {}))


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, status, code):
    problem = ok(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert (problem["status"], problem["code"]) == (status, code)
    assert problem["title"]
    assert problem["detail"]
    return problem
