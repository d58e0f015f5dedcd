"""Clients of the emulator for this process, whose own variables may well lead to AWS."""

import os
from typing import Any

from botocore.config import Config
from botocore.session import Session

from infra.emulator.environment import REGION


def connect(service: str, endpoint: str) -> Any:  # noqa: ANN401 - it varies.
    # Each setting is given its default, with no variable and no file to look in.
    unset = {name: (None, None, *how[2:]) for name, how in Session.SESSION_VARIABLES.items()}
    no_file = None, None, os.devnull, None
    session = Session(unset | {"config_file": no_file, "credentials_file": no_file})
    session.set_credentials("test", "test")
    # In the mode "auto", which a variable can choose, botocore asks the metadata address.
    config = Config(proxies={}, defaults_mode="legacy")  # type: ignore[arg-type]
    return session.create_client(service, REGION, endpoint_url=endpoint, config=config)
