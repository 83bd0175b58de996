"""Making the database ready for use."""

from pathlib import Path

import django
from django.core.management import call_command
from django.db import Error, connections

from taiketsu.refusals import Reason, Unreadable
from taiketsu.web.config import Config


def prepare(config: Config) -> None:
    """Start Django on this database, and bring its schema up to date."""
    config.hand_down()
    try:
        if not config.database:
            Path(config.data).mkdir(mode=0o700, parents=True, exist_ok=True)
        django.setup()
        call_command("migrate", verbosity=0, skip_checks=True)
    except (OSError, Error) as error:
        raise Unreadable(Reason.NO_DATABASE, detail=str(error).partition("\n")[0]) from None
    except ValueError:  # Its message might quote the password.
        raise Unreadable(Reason.BAD_DATABASE_URL) from None
    connections.close_all()
