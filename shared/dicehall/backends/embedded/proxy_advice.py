"""Tells the operator which setting is missing, when requests show a proxy that needs one."""

import logging

from starlette.datastructures import Headers
from starlette.types import Scope

from dicehall.backends.embedded.settings import Settings
from dicehall.backends.embedded.throttled_log import ThrottledLog
from dicehall.services.setting_values import PREFIX
from dicehall.web.guard import READS, own_origin

log = logging.getLogger(__name__)


class ProxyAdvice:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lines = ThrottledLog(log)

    def consider(self, scope: Scope) -> None:
        """Warns if a request, as the API will see it, shows that a setting is missing."""
        if scope.get("method") in READS:
            return
        headers, site = Headers(scope=scope), own_origin(scope)
        if headers.get("origin", site).lower() != site:
            self._lines.warn(self._on_another_origin())
        elif "x-forwarded-for" in headers and not self._settings.trusted_proxies:
            self._lines.warn(
                "A request came through a proxy, so all its players share one rate limit. "
                f"If the proxy is yours, put its address in {PREFIX}TRUSTED_PROXIES."
            )

    def _on_another_origin(self) -> str:
        if url := self._settings.public_url:
            return (
                f"A page that is not at {url} was refused. If it was this site's own, "
                f"correct {PREFIX}PUBLIC_URL, or redirect its address to that one."
            )
        return (
            "A page was refused, since its address is not the one that its request came to. "
            f"Behind a proxy, set {PREFIX}PUBLIC_URL to the address that players use."
        )
