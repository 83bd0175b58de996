"""Making the database ready for use."""

import os
from pathlib import Path

import django
from django.core.management import call_command
from django.db import Error, connections

from taiketsu.refusals import Reason, Unreadable
from taiketsu.store.location import Location
from taiketsu.store.upgrades.database import upgrade_all


def prepare(location: Location, settings: str = "taiketsu.store.settings") -> None:
    """Start Django on this database, and bring its schema and its tables up to date."""
    location.hand_down()
    os.environ["DJANGO_SETTINGS_MODULE"] = settings
    try:
        if not location.url:
            Path(location.folder).mkdir(mode=0o700, parents=True, exist_ok=True)
        django.setup()
        call_command("migrate", verbosity=0, skip_checks=True)
        upgrade_all()
    except (OSError, Error) as error:
        raise Unreadable(Reason.NO_DATABASE, detail=str(error).partition("\n")[0]) from None
    except ValueError:  # Its message might quote the password.
        raise Unreadable(Reason.BAD_DATABASE_URL) from None
    connections.close_all()
