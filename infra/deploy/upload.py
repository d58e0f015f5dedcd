"""Publishes the client, in an order that never lets a file name one that is not yet there."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

from boto3 import Session

from dicehall.backends.embedded.pages import CACHING_BY_FOLDER, media_type_of, with_absolute_cards
from dicehall.core.errors import OperatorError

REVALIDATED = "public, max-age=0, s-maxage=86400"
"""Browsers ask every time. CloudFront answers them until a deploy invalidates its copy."""
ENCODINGS = {".br": "br", ".gz": "gzip"}
SERVICE_WORKER = "sw.js"


@dataclass(frozen=True)
class Client:
    """The built client's files, by their keys in the bucket."""

    folder: Path
    assets: list[str]
    others: list[str]
    pages: list[str]

    @property
    def site_files(self) -> str:
        """The template's parameter of that name."""
        return ",".join(f"/{key}" for key in sorted([*self.others, *self.pages, SERVICE_WORKER]))

    def body(self, key: str, origin: str) -> bytes:
        content = (self.folder / key).read_bytes()
        return with_absolute_cards(content, origin) if key in self.pages else content


def read_client(folder: Path) -> Client:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    keys = {path.as_posix() for path in paths if not path.name.startswith(".")}
    assets = {key for key in keys if key.startswith("assets/")}
    pages = {key for key in keys - assets if key.endswith(".html")}
    # CloudFront asks for an asset's compressed copy without knowing whether there is one.
    copies = {key + end for key in assets if Path(key).suffix not in ENCODINGS for end in ENCODINGS}
    if lacking := {"index.html", "404.html", "m.html", SERVICE_WORKER, *copies} - keys:
        raise OperatorError(
            f"The built client lacks {min(lacking)}. Run `npm --prefix frontend run build`."
        )
    others = keys - assets - pages - {SERVICE_WORKER}
    return Client(folder, sorted(assets), sorted(others), sorted(pages))


def publish(session: Session, client: Client, outputs: dict[str, str]) -> None:
    """Deletes nothing, since a tab from before the deploy may yet ask for an old asset."""
    s3, bucket = session.client("s3"), outputs["Bucket"]

    def put(key: str) -> None:
        s3.put_object(
            Bucket=bucket, Key=key, Body=client.body(key, outputs["Url"]), **_headers(key)
        )

    listing = s3.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix="assets/")
    kept = {each["Key"] for page in listing for each in page.get("Contents", ())}
    with ThreadPoolExecutor(8) as pool:
        for keys in sorted(set(client.assets) - kept), client.others, client.pages:
            list(pool.map(put, keys))
    _invalidate(session, outputs["Distribution"], "/*")
    # A new service worker stores every page it is given, so no edge may still hold an old one.
    put(SERVICE_WORKER)
    _invalidate(session, outputs["Distribution"], f"/{SERVICE_WORKER}")


def _headers(key: str) -> dict[str, Any]:
    path = Path(key)
    headers = {"CacheControl": CACHING_BY_FOLDER.get(path.parts[0], REVALIDATED)}
    if key.startswith("assets/") and path.suffix in ENCODINGS:
        headers["ContentEncoding"], path = ENCODINGS[path.suffix], path.with_suffix("")
    media_type = media_type_of(path)
    charset = "; charset=utf-8" if media_type.startswith("text/") else ""
    return headers | {"ContentType": media_type + charset}


def _invalidate(session: Session, distribution: str, path: str) -> None:
    cloudfront = session.client("cloudfront")
    begun = cloudfront.create_invalidation(
        DistributionId=distribution,
        InvalidationBatch={
            "CallerReference": uuid4().hex,
            "Paths": {"Quantity": 1, "Items": [path]},
        },
    )
    cloudfront.get_waiter("invalidation_completed").wait(
        DistributionId=distribution,
        Id=begun["Invalidation"]["Id"],
        WaiterConfig={"Delay": 5, "MaxAttempts": 180},
    )
