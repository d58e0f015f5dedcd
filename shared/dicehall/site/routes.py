"""About the site itself."""

from typing import Literal

from dicehall.accounts.avatars import AVATARS
from dicehall.accounts.domains import readable_domains
from dicehall.accounts.visit import Visit
from dicehall.core.models import View
from dicehall.services.uptime import Uptime
from dicehall.web.routing import new_router

router = new_router("The site")


class Site(View):
    contact: str | None
    email_domains: tuple[str, ...]
    avatars: tuple[str, ...]


class Health(View):
    status: Literal["ok"]


@router.get("/site")
def read_site(visit: Visit) -> Site:
    policy = visit.hall.policy
    return Site(contact=policy.contact, email_domains=readable_domains(policy), avatars=AVATARS)


@router.head("/health", include_in_schema=False)
@router.get("/health")
def read_health(visit: Visit) -> Health:
    """Answers 503 if the store does not, or if its disk is full."""
    visit.hall.store.get(Uptime, "health")
    visit.hall.probe_writes()
    return Health(status="ok")
