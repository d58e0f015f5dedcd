"""The upkeep, every minute. Deployed stacks know it by this module's name."""

from dicehall.backends.aws.upkeep import upkeep_handler
from functions import started

handler = started(upkeep_handler())
