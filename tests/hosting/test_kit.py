"""The hosting kit, with the real Caddy and systemd's own checker."""

import re
import shlex
import subprocess

import pytest

from dicehall.services.rate_limits import RateWindow
from infra.kit_tools import CADDY, SYSTEMD_ANALYZE
from tests.backends.embedded.backend import open_folder
from tests.backends.embedded.folders import has_account, used_folder
from tests.hosting.kit import KIT, caddy, free_port, moved, trusting, values
from tests.support.outside import Outside, play_everything
from tests.support.people import ok
from tests.support.process import run, serving

SERVICES = ["dicehall.service", "dicehall-backup.service"]


def said(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.prove
def test_the_whole_site_works_behind_caddy_and_check_says_so(tmp_path, ticking_clock):
    port, log = free_port(), tmp_path / "log"
    url = f"https://127.0.0.1:{port}"
    kept = (KIT / "dicehall.env").read_text().replace("https://dice.example.org", url)
    (tmp_path / "dicehall.env").write_text(re.sub(".*_SMTP_HOST.*", "", kept))
    (start,) = values(moved("dicehall.service", tmp_path), "ExecStart")
    _, serve, _, data, *settings = shlex.split(start)
    assert serve == "serve"
    with (
        log.open("w") as errors,
        serving(data, *settings, clock=ticking_clock, stderr=errors) as server,
        caddy(tmp_path / "caddy", port, server.url.removeprefix("http://")) as pem,
    ):
        site = Outside(url, tmp_path / "dicehall/data/mail", trusting(pem))
        ana = play_everything(site, ticking_clock)
        assert "__Host-dicehall" in ana.http.cookies
        page = ana.http.get("/")
        assert f'content="{url}/cards/' in page.text
        assert "strict-transport-security" in page.headers
        forged = {"x-forwarded-for": "192.0.2.9"}
        ok(site.client("").post("/api/v1/auth/guest", json={"nickname": "Bo"}, headers=forged), 201)

        checked = run("check", "--data", data, *settings, SSL_CERT_FILE=str(pem))
        assert checked.returncode == 0, checked.stdout
        assert f"ok    address   {url} is healthy" in checked.stdout
        assert "no valid certificate" in run("check", "--data", data, *settings).stdout
    assert log.read_text() == ""
    with open_folder(tmp_path / "dicehall/data", ticking_clock) as embedded:
        counted = f"guests:{embedded.hall.keyed_digest('127.0.0.1')}"
        assert embedded.store.get(RateWindow, counted).used == 1


@pytest.mark.prove
def test_caddy_takes_the_file_as_it_is(tmp_path):
    options = {"cwd": KIT, "env": {"HOME": str(tmp_path)}}
    status, text = said(CADDY.require(), "adapt", "--config", "Caddyfile", **options)
    assert (status, "warn" in text.lower()) == (0, False), text


@pytest.mark.prove
def test_systemd_finds_no_fault_in_the_units_and_would_find_one(tmp_path):
    units = [tmp_path / name for name in (*SERVICES, "dicehall-backup.timer")]
    for unit in units:
        unit.write_text(moved(unit.name, tmp_path))
    assert said(SYSTEMD_ANALYZE.require(), "verify", *units) == (0, "")
    units[0].write_text(units[0].read_text().replace("ProtectHome", "ProtectHom"))
    assert "ProtectHom" in said(SYSTEMD_ANALYZE.require(), "verify", *units)[1]


@pytest.mark.prove
@pytest.mark.parametrize("name", SERVICES)
def test_systemd_rates_each_services_exposure_at_2_of_10_or_less(name):
    rating = "security", "--offline=true", "--threshold=20"
    status, text = said(SYSTEMD_ANALYZE.require(), *rating, KIT / name)
    assert status == 0, text


def test_the_daily_backup_keeps_14_and_drops_none_when_it_fails(tmp_path, clock):
    unit = moved("dicehall-backup.service", tmp_path)
    folder, ana = used_folder(tmp_path / "dicehall/data", clock)
    (backups,) = values(unit, "WorkingDirectory")
    old = [f"2001-01-{day:02}-002000" for day in range(1, 17)]
    for name in *old, "before-the-move":
        (tmp_path / backups / name).mkdir(parents=True)

    def run_the_unit():
        steps = (shlex.split(each) for each in values(unit, "ExecStart"))
        return all(said(*step, cwd=backups)[0] == 0 for step in steps)

    secret = folder.secret.read_bytes()
    folder.secret.write_bytes(b"")
    assert (run_the_unit(), len(list((tmp_path / backups).iterdir()))) == (False, 17)

    folder.secret.write_bytes(secret)
    assert run_the_unit()
    *kept, newest, named = sorted((tmp_path / backups).iterdir())
    assert [each.name for each in (*kept, named)] == [*old[3:], "before-the-move"]
    assert has_account(newest, clock, ana)


def test_the_guide_installs_every_file_of_the_kit():
    guide = (KIT.parent / "docs/guide/hosting.md").read_text()
    assert [each.name for each in KIT.iterdir() if f"hosting/{each.name}" not in guide] == []
