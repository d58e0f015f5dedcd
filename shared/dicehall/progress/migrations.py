"""Brings synced progress to the present format."""

from dicehall.progress.erasing import ERASE_PAGES
from dicehall.services.migrations import chores_become

STEPS = [chores_become(ERASE_PAGES, "player_id")]
