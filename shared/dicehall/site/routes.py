"""About the site itself."""

from typing import Any, Literal

from dicehall.accounts.domains import readable_domains
from dicehall.accounts.visit import Visit
from dicehall.core.models import View
from dicehall.daily.records import Deal
from dicehall.web.routing import new_router

router = new_router("The site")


class Site(View):
    contact: str | None
    email_domains: tuple[str, ...] = ()


class Health(View):
    status: Literal["ok"]


@router.get("/site")
def read_site(visit: Visit) -> Site:
    policy = visit.hall.policy
    return Site(contact=policy.contact, email_domains=readable_domains(policy))


@router.head("/health", include_in_schema=False)
@router.get("/health")
def read_health(visit: Visit) -> Health:
    """Answers 503 if the store does not, or if its disk is full."""
    visit.hall.store.get(Deal, "health")
    visit.hall.probe_writes()
    return Health(status="ok")


@router.get("/openapi.json", include_in_schema=False)
def read_schema() -> dict[str, Any]:
    from dicehall.web.schema import openapi  # It needs every router, which no function has.

    return openapi()
