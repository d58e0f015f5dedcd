"""Starting the pushes that are due, from the table's stream and every minute."""

from dicehall.backends.aws.prompt_jobs import dispatch_handler
from functions import started

handler = started(dispatch_handler())
