"""Saves all that a back end stores into a folder, and opens a back end on such a folder."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from dicehall import app
from dicehall.migrating import migrate
from dicehall.services.policy import Policy
from dicehall.store.migrations import CURRENT
from dicehall.store.record import Record
from tests.backends import backend_named
from tests.backends.aws.cloud import administrator
from tests.backends.embedded.backend import open_folder


@contextmanager
def saved_into(folder, name, clock):
    """An empty back end. What it holds at the end is saved."""
    folder.mkdir(parents=True)
    with backend_named(name).open_backend(folder, clock, Policy()) as backend:
        yield backend
        if name == "aws":
            _export_table(backend.stack.values, folder)
    shutil.rmtree(folder / "data/mail", ignore_errors=True)


@contextmanager
def reopened(folder, name, clock, interrupted=lambda migration: None):
    """Works on a copy, which it migrates. `interrupted` is first given the migration to run."""

    def open_and_close():
        with open_folder(copy / "data", clock):
            pass

    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, name))
        if name == "embedded":
            interrupted(open_and_close)
        with backend_named(name).open_backend(copy, clock, Policy()) as backend:
            if name == "aws":
                import_table(backend.stack.values, folder)
            if name == "aws" and backend.hall.store.format() != CURRENT:
                interrupted(partial(migrate, backend.hall, pytest.fail))
                migrate(backend.hall, pytest.fail)
            yield backend


def record_kinds():
    """By collection."""
    app.modules("routes")  # A kind is known only once it is imported.
    kinds = (kind for kind in _descendants(Record) if kind.__module__.startswith("dicehall."))
    present = (kind for kind in kinds if not kind.__module__.endswith(".migrations"))
    return {kind.collection: kind for kind in present if hasattr(kind, "collection")}


def _descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *_descendants(child))]


def saved_records(folder, name):
    """Each record's collection and JSON, read with none of our code."""
    if name == "aws":
        items = (item for item in _items(folder) if "body" in item)
        rows = [(item["pk"]["S"].partition("#")[0], item["body"]["S"]) for item in items]
    else:
        address = f"{(folder / 'data/dicehall.sqlite3').as_uri()}?immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as database:
            rows = database.execute("SELECT collection, body FROM records").fetchall()
    return [(collection, json.loads(body)) for collection, body in rows]


def _export_table(stack, folder):
    """In the format of DynamoDB's export to S3."""
    pages = administrator("dynamodb").get_paginator("scan").paginate(TableName=stack["Table"])
    lines = [json.dumps({"Item": item}) + "\n" for page in pages for item in page["Items"]]
    (folder / "items.jsonl").write_text("".join(lines))
    secret = administrator("secretsmanager").get_secret_value(SecretId=stack["HashSecret"])
    (folder / "hash-secret.txt").write_text(secret["SecretString"])


def import_table(stack, folder):
    format_key = {"pk": {"S": "format"}, "sk": {"S": "-"}}
    administrator("dynamodb").delete_item(TableName=stack["Table"], Key=format_key)
    for item in _items(folder):
        administrator("dynamodb").put_item(TableName=stack["Table"], Item=item)
    administrator("secretsmanager").put_secret_value(
        SecretId=stack["HashSecret"], SecretString=(folder / "hash-secret.txt").read_text()
    )


def _items(folder):
    return [json.loads(line)["Item"] for line in (folder / "items.jsonl").read_text().splitlines()]
