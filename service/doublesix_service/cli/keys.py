import os
from functools import partial

import click

from doublesix_service.auth import rotations
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.cli import data_folder
from doublesix_service.cli.databases import has_database, with_database
from doublesix_service.cli.options import data_dir_option
from doublesix_service.db import schema
from doublesix_service.db.database import connect
from doublesix_service.settings import Settings


@click.group()
def keys() -> None:
    """Manage the keys that sign events and seal secrets."""


@keys.command()
@data_dir_option
def init() -> None:
    """Make whichever keys are missing. Those that exist are left alone."""
    made = data_folder.make_missing_keys(Settings.read(os.environ))
    click.echo("\n".join(f"Made {path}" for path in made) or "Every key is already there.")


@keys.command()
@data_dir_option
def rotate() -> None:
    """Sign with a new key from now on. Old logs still verify, and live tables play on."""
    settings = Settings.read(os.environ)
    keys_file = KeysFile(settings.keys_file)
    if not has_database(settings):
        signer = keys_file.rotate(lambda old, new: None).signer
        click.echo(
            "No database is set, so other machines cannot check the new key's events until they "
            "have this keys file.",
            err=True,
        )
    else:
        with with_database(settings) as settings, connect(settings.database) as connection:
            schema.check(connection, keys_file.current())
            signer = keys_file.rotate(partial(rotations.announce, connection)).signer
    click.echo(
        f"New events are signed by {signer.id}.\n"
        f"Back up {keys_file.path}, and copy it to any other machine that runs web or worker."
    )
