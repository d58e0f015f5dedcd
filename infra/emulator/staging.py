"""A folder of links to a checkout, in which only the template differs.

The deploy's own code runs there unchanged, and builds nothing in the checkout.
"""

import platform
import subprocess
import tempfile
from hashlib import sha256
from pathlib import Path

from infra import bundle
from infra.deploy.stack import install_sam
from infra.emulator.environment import OWN_CACHE
from infra.emulator.rewrites import Target, rewritten
from infra.tools import ROOT

ARCHITECTURES = {"aarch64": "arm64", "x86_64": "x86_64"}


def stage(checkout: Path, folder: Path, python: Path, endpoint: str, site: str) -> Path:
    """Also fetches all that the deploy installs, since that runs without a network."""
    ask = "import sysconfig; print(sysconfig.get_python_version())"
    version = subprocess.check_output([python, "-I", "-c", ask], text=True).strip()
    target = Target(endpoint, site, version, ARCHITECTURES[platform.machine()])
    template = rewritten((checkout / "template.yaml").read_text(encoding="utf-8"), target)

    staged = Path(tempfile.mkdtemp(dir=folder, prefix="checkout-"))
    (staged / "template.yaml").write_text(template, encoding="utf-8")
    own = "functions", "infra", "shared", "requirements/lambda.txt"
    links = {name: checkout / name for name in own}
    # One SAM serves every checkout.
    links |= {"requirements/sam.txt": ROOT / "requirements/sam.txt"}
    links |= {"build/sam": install_sam().parents[1]}
    for name, source in links.items():
        (staged / name).parent.mkdir(exist_ok=True)
        (staged / name).symlink_to(source)
    _fetch_packages(checkout, python, staged / "build/bundle")
    return staged


def _fetch_packages(checkout: Path, python: Path, scratch: Path) -> None:
    """Into uv's cache, and only once for each lock."""
    lock = (checkout / "requirements/lambda.txt").read_bytes()
    stamp = Path(OWN_CACHE["UV_CACHE_DIR"], f"fetched-{sha256(lock).hexdigest()}")
    if not stamp.exists():
        bundle.install_packages(scratch, python, platform.machine(), checkout, **OWN_CACHE)
        stamp.touch()
