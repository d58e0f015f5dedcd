"""A released name."""

from dicehall.aws.upkeep import upkeep_handler as schedule_handler

__all__ = ["schedule_handler"]
