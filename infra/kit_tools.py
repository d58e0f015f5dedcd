"""Finds the programs that test the hosting kit. Run as a module, it installs what it can."""

from infra.engines import Program, install_missing

CADDY = Program("CADDY", ("caddy",), "caddy")
SYSTEMD_ANALYZE = Program("SYSTEMD_ANALYZE", ("systemd-analyze",), "systemd")

if __name__ == "__main__":
    install_missing(CADDY, SYSTEMD_ANALYZE)
