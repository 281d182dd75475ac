import sys

import click
import psycopg

from doublesix_service.cli import arena, backups, dataset, keys, offline, play, serve, upkeep
from doublesix_service.settings import SetupError


@click.group(
    commands=[
        *(serve.serve, serve.migrate, serve.web, serve.worker),
        *(play.play, arena.arena, dataset.dataset, offline.verify_command, offline.replay),
        *(upkeep.audit, upkeep.rebuild, backups.backup, backups.restore, keys.keys),
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="doublesix")
def doublesix() -> None:
    """A dominoes backend: eighteen games over REST, every move a signed event in PostgreSQL."""


def main() -> None:
    try:
        doublesix()
    except SetupError as error:
        sys.exit(f"Error: {error}")
    except psycopg.Error as error:
        sys.exit(f"Error: cannot use the database. Check DOUBLESIX_DATABASE_URL.\n{error}")
    except OSError as error:
        sys.exit(f"Error: {error.strerror or error}: {error.filename or ''}".removesuffix(": "))
