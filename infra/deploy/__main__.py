import os
import shlex
import sys

from infra.deploy.steps import main

try:
    from_make = shlex.split(os.environ.get("DEPLOY_ARGS", ""))
except ValueError:
    sys.exit("ARGS has a quote that is not closed.")
main([*from_make, *sys.argv[1:]])
