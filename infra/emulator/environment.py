"""The variables of every process that talks to the emulator. None of them can lead to AWS."""

import os
from pathlib import Path

from infra.tools import BUILD

LOOPBACK = "127.0.0.1"
REGION = "us-east-1"
INHERITED = "HOME", "LANG", "LD_LIBRARY_PATH", "PATH", "XDG_CONFIG_HOME"
"""Besides uv's own, by which it finds the packages in its cache."""
OWN_CACHE = {"UV_CACHE_DIR": str(BUILD / "emulator/cache"), "UV_NO_CACHE": "0"}


def sealed_environment(endpoint: str, dead_end: str, folder: Path) -> dict[str, str]:
    """`dead_end` is the proxy, so whatever overlooks `endpoint` and asks for AWS gets nowhere."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name in INHERITED or name.startswith("UV_")
    }
    return inherited | {
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_REGION": REGION,
        "AWS_DEFAULT_REGION": REGION,
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "BOTO_CONFIG": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "SAM_CLI_TELEMETRY": "0",
        "SAM_CLI_POLL_DELAY": "0.5",
        "__SAM_CLI_APP_DIR": str(folder / "sam"),
        "http_proxy": dead_end,
        "https_proxy": dead_end,
        "no_proxy": f"{LOOPBACK},localhost",
        **OWN_CACHE,
        "UV_OFFLINE": "1",
        "PYTHONUTF8": "1",
        "TMPDIR": str(folder),
    }
