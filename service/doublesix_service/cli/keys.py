import os

import click

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.cli import data_folder
from doublesix_service.cli.options import data_dir_option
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
    path = Settings.read(os.environ).keys_file
    signer = KeysFile(path).rotate().signer
    click.echo(
        f"New events are signed by {signer.id}.\n"
        f"Back up {path}, and copy it to any other machine that runs web or worker."
    )
