"""Writes to a store as a newer version would."""

import json


def raw(store, kind, key):
    """The stored JSON and its revision, or None, whether or not this version can read them."""
    return store.get(_untyped(kind), key)


def rewrite(store, kind, key, edit):
    """`edit` is given the record's JSON, to change in place."""
    record = raw(store, kind, key)
    edit(record.body)
    store.commit(record)
    return raw(store, kind, key)


def _untyped(kind):
    class Untyped:
        collection = kind.collection

        def __init__(self, body, revision):
            self.body, self.revision = body, revision
            self.key, self.expires_at = body["key"], body.get("expires_at")

        def __eq__(self, other):
            return vars(self) == vars(other)

        def encode(self):
            return json.dumps(self.body)

        @classmethod
        def decode(cls, body, revision):
            return cls(json.loads(body), revision)

    return Untyped


def newer_format(body):
    body["format"] = 2
