"""The upkeep, every minute. Deployed stacks know it by this module's name."""

from dicehall.backends.aws.upkeep import upkeep_handler

handler = upkeep_handler()
