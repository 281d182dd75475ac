"""The commands that back the service up and restore it."""

import os
from pathlib import Path

import click

from doublesix_service.auth.keys_file import KeysFile, write_secret
from doublesix_service.cli import data_folder, dumps, parts
from doublesix_service.cli.databases import with_database
from doublesix_service.cli.options import data_dir_option
from doublesix_service.db import schema
from doublesix_service.db.database import connect
from doublesix_service.db.fitness import check_durable
from doublesix_service.ledger import streams
from doublesix_service.ledger.streams import Kind
from doublesix_service.settings import Settings
from doublesix_service.variables import SetupError

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)
_OLD_FILE = click.Path(dir_okay=False, exists=True, path_type=Path)


@click.command()
@click.argument("file", type=_NEW_FILE)
@click.option("--keys", "keys_copy", type=_NEW_FILE, help="Copy the keys file here too.")
@data_dir_option
def backup(file: Path, keys_copy: Path | None) -> None:
    """Write the database to FILE. Safe while the service runs."""
    settings = Settings.read(os.environ)
    for target in filter(None, (file, keys_copy)):
        if not target.parent.is_dir():
            raise SetupError(f"There is no folder {target.parent} for {target.name}.")
    if file.exists() and not (file.is_file() and (not file.stat().st_size or dumps.is_dump(file))):
        raise SetupError(f"{file} exists and is not a backup. Choose another name.")
    if keys_copy and keys_copy.resolve() == file.resolve():
        raise SetupError("The backup and the copy of the keys need a file each.")
    with with_database(settings) as settings:
        with connect(settings.direct_database) as connection:
            if schema.is_empty(connection):
                raise SetupError("The database is empty, so there is nothing to back up.")
        dumps.write(settings.direct_database, file)
        click.echo(f"Wrote {file}.")
        if settings.archive_url:
            click.echo(
                f"It has no archived log. Copy {settings.archive_url} too, after each backup."
            )
        # Only now, since a database whose keys have gone astray is still worth a backup.
        _check_keys(settings.keys_file, settings, file)
    if keys_copy:
        _copy_keys(settings.keys_file, keys_copy)
        click.echo(f"Wrote {keys_copy}. Keep the two apart: together they show hidden tiles.")
    else:
        click.echo(f"It is useless without the keys file, {settings.keys_file}. Back that up too.")


@click.command()
@click.argument("file", type=_OLD_FILE)
@click.option("--keys", "keys_copy", type=_OLD_FILE, help="The keys file, unless it is in place.")
@data_dir_option
def restore(file: Path, keys_copy: Path | None) -> None:
    """Fill a new data folder, or an empty database, from the backup FILE."""
    settings = Settings.read(os.environ)
    if not dumps.is_dump(file):
        raise SetupError(f"{file} was not made by `doublesix backup` or `pg_dump --format=custom`.")
    if not (keys_copy or settings.keys_file.exists()):
        raise SetupError(f"There is no keys file at {settings.keys_file}. Give yours with --keys.")
    with with_database(settings, may_create=True) as settings:
        with connect(settings.direct_database) as connection:
            check_durable(connection)
            if not schema.is_empty(connection):
                raise SetupError(
                    "The database is in use already, and a restore replaces nothing. Give a new "
                    "folder with --data-dir, or an empty database in DOUBLESIX_DATABASE_URL."
                )
        _check_keys(keys_copy or settings.keys_file, settings, file)
        if keys_copy:
            _copy_keys(keys_copy, settings.keys_file)
        dumps.restore(settings.direct_database, file)
        parts.migrate(settings)
        with connect(settings.direct_database) as connection:
            click.echo(f"Tables restored: {streams.count(connection, Kind.TABLE)}.")
        for path in data_folder.make_missing_staff_keys(settings):
            click.echo(f"Made a new {path}. To keep the old one, copy it there.")


def _check_keys(keys_file: Path, settings: Settings, dump: Path) -> None:
    keys = KeysFile(keys_file).current()
    if keys.fingerprint() != dumps.keys_fingerprint(settings.direct_database, dump):
        raise SetupError(f"{keys_file} is not the keys file that {dump} needs.")
    if missing := dumps.signers(settings.direct_database, dump) - keys.public.keys():
        raise SetupError(
            f"{keys_file} is from before a rotation: it lacks the key {min(missing)}, so honest "
            f"logs in {dump} would fail. Use the keys file that `doublesix keys rotate` last wrote."
        )


def _copy_keys(source: Path, target: Path) -> None:
    """Never over a file that holds any key that the source lacks."""
    if target.exists():
        new, old = KeysFile(source).current(), KeysFile(target).current()
        if new.fingerprint() != old.fingerprint() or old.public.keys() - new.public.keys():
            raise SetupError(f"{target} holds keys that {source} does not. Move it away first.")
    write_secret(target, source.read_text("utf-8-sig").rstrip())
