"""Builds the code that all of the functions run.

`sam build` would drop the bytecode, and Lambda's disk is read-only, so every cold start would
compile FastAPI again.
"""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from dicehall.core.errors import OperatorError
from infra.template import read_template
from infra.tools import ROOT, UV, install, run

FUNCTION = read_template()["Globals"]["Function"]
PYTHON_VERSION = FUNCTION["Runtime"].removeprefix("python")
PROCESSOR = {"arm64": "aarch64", "x86_64": "x86_64"}[FUNCTION["Architectures"][0]]
ARCHIVE = ROOT / FUNCTION["CodeUri"]

SERVICES = {"apigatewaymanagementapi", "dynamodb", "kms", "lambda", "secretsmanager", "sesv2"}
ENDPOINT_PREFIXES = {"dynamodb", "email", "execute-api", "kms", "lambda", "secretsmanager"}
NOT_ON_LAMBDA = ("__pycache__", "cli", "client", "embedded", "solver")


def build(folder: Path, python: Path, processor: str = PROCESSOR) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    install_packages(folder, python, processor, ROOT)
    _trim(folder)
    _copy_sources(folder)
    # A zip keeps times only to two seconds, so bytecode that checks them would look stale.
    run(
        "compile the bundle",
        *(python, "-I", "-W", "ignore", "-m", "compileall", "-q", "-f"),
        *("--invalidation-mode", "unchecked-hash", "-s", folder, "-p", "/var/task", folder),
    )


def install_packages(
    folder: Path, python: Path, processor: str, checkout: Path, **uv_settings: str
) -> None:
    install(
        "the functions' packages",
        *("--target", folder, "--python", python, "--link-mode", "copy"),
        *("--python-platform", f"{processor}-manylinux_2_28", "--only-binary", ":all:"),
        *("--no-binary", "http-ece"),  # It has no wheel, and is pure Python.
        *("--require-hashes", "--requirements", checkout / "requirements/lambda.txt"),
        env=uv_settings,
    )


def pack(folder: Path, archive: Path) -> None:
    """The same files give the same bytes, so unchanged functions are not deployed again."""
    with zipfile.ZipFile(archive, "w") as packed:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            entry.external_attr = 0o100644 << 16  # Lambda reads as another user.
            packed.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def find_python() -> Path:
    """Bytecode suits every processor, but only the minor version of Python that compiled it."""
    if named := os.environ.get("LAMBDA_PYTHON"):
        if python := _if_suitable(named):
            return python
        raise OperatorError(
            f"LAMBDA_PYTHON must name a Python {PYTHON_VERSION}, and {named} is not one."
        )
    for candidate in _candidates():
        if python := _if_suitable(candidate):
            return python
    raise OperatorError(
        f"The bundle needs Lambda's own Python, {PYTHON_VERSION}. Get it with "
        f"`.venv/bin/uv python install {PYTHON_VERSION}`, or name one with LAMBDA_PYTHON=."
    )


def _trim(folder: Path) -> None:
    """Leaves out what a cold start would read and never use."""
    shutil.rmtree(folder / "bin", ignore_errors=True)
    # FastAPI imports this, if it is there, only to refuse its models.
    shutil.rmtree(folder / "pydantic/v1", ignore_errors=True)
    data = folder / "botocore/data"
    for service in data.iterdir():
        if service.is_dir() and service.name not in SERVICES:
            shutil.rmtree(service)
    endpoints = json.loads((data / "endpoints.json").read_bytes())
    for partition in endpoints["partitions"]:
        listed = partition["services"]
        partition["services"] = {name: listed[name] for name in listed if name in ENDPOINT_PREFIXES}
    (data / "endpoints.json").write_text(json.dumps(endpoints))


def _copy_sources(folder: Path) -> None:
    for source in ROOT / "functions", ROOT / "shared/dicehall":
        shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns(*NOT_ON_LAMBDA))


def _candidates() -> Iterator[str]:
    yield sys.executable
    yield _output(str(UV), "python", "find", "--system", PYTHON_VERSION)
    if prefix := _output("pyenv", "prefix", PYTHON_VERSION):
        yield f"{prefix}/bin/python"


def _if_suitable(command: str) -> Path | None:
    ask = "import sys; print(sys.implementation.cache_tag, sys.executable)"
    tag, _, path = _output(command, "-I", "-c", ask).partition(" ")
    return Path(path) if tag == f"cpython-{PYTHON_VERSION.replace('.', '')}" else None


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""
