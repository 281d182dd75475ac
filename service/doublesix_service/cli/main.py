"""The list of commands. Each is imported only to be run, since it may need an extra."""

import sys
from pkgutil import resolve_name
from typing import Any

import click

from doublesix_service.cli.__main__ import ending_on_ctrl_c
from doublesix_service.extras import MissingExtra, needing
from doublesix_service.variables import SetupError

TLS_ADVICE = (
    "A remote database's certificate is checked. If your own authority signed it, add "
    "?sslrootcert=/path/to/ca.pem to the URL. If the network is private and the server has no "
    "certificate, add ?sslmode=disable."
)


class LazyCommand(click.Command):
    """Stands for the command at `place`, which is `module:name` within this package."""

    def __init__(self, name: str, place: str, extra: str | None, summary: str) -> None:
        super().__init__(name, short_help=f"{summary} [{extra}]" if extra else summary)
        self._place, self._extra = place, extra

    def load(self) -> click.Command:
        with needing(self._extra, f"`doublesix {self.name}`"):
            command: click.Command = resolve_name(f"doublesix_service.cli.{self._place}")
        return command

    def make_context(self, *arguments: Any, **settings: Any) -> click.Context:
        with ending_on_ctrl_c():
            command = self.load()
        return command.make_context(*arguments, **settings)

    def to_info_dict(self, ctx: click.Context) -> dict[str, Any]:
        return self.load().to_info_dict(ctx)


COMMANDS = [
    LazyCommand("play", "play:play", None, "Play a match against bots in the terminal."),
    LazyCommand("verify", "offline:verify_command", None, "Check an exported log."),
    LazyCommand("replay", "offline:replay", None, "Show an exported log's hands, step by step."),
    LazyCommand("witness", "witness:witness", None, "Check that a register has only grown."),
    LazyCommand("download", "download:download", None, "Save the logs of a bot's matches."),
    LazyCommand("arena", "arena:arena", "bots", "Play bots against each other."),
    LazyCommand("dataset", "dataset:dataset", "bots", "Write a row for each decision made."),
    LazyCommand("serve", "serve:serve", "server", "Run everything, PostgreSQL included."),
    LazyCommand("web", "serve:web", "server", "Run the web server alone."),
    LazyCommand("worker", "serve:worker", "server", "Run the workers and the sweeper alone."),
    LazyCommand("migrate", "serve:migrate", "server", "Bring the database up to this version."),
    LazyCommand("audit", "upkeep:audit", "server", "Verify every log, result and rating."),
    LazyCommand("rebuild", "upkeep:rebuild", "server", "Make the read models again from the log."),
    LazyCommand("archive", "upkeep:archive", "server", "Move ended logs out of the database."),
    LazyCommand("backup", "backups:backup", "server", "Write the database to a file."),
    LazyCommand("restore", "backups:restore", "server", "Fill an empty database from a backup."),
    LazyCommand("keys", "keys:keys", "server", "Manage the keys that sign events."),
]


@click.group(
    commands=COMMANDS,
    epilog="A command marked [bots] or [server] needs that extra of the package.",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="doublesix")
def doublesix() -> None:
    """A dominoes backend: eighteen games over REST, every move a signed event in PostgreSQL."""


def main() -> None:
    try:
        doublesix()
    except (SetupError, MissingExtra) as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.strerror or error}: {error.filename or ''}".removesuffix(": "))
    except Exception as error:
        # Only the commands that use a database have imported these.
        objects = sys.modules.get("doublesix_service.db.objects")
        if objects and isinstance(error, objects.ArchiveAway):
            sys.exit(f"Error: {error}. Nothing is lost, and a later run resumes.")
        if (psycopg := sys.modules.get("psycopg")) and isinstance(error, psycopg.Error):
            advice = f"\n{TLS_ADVICE}" if "SSL" in str(error) or "certificate" in str(error) else ""
            sys.exit(
                f"Error: cannot use the database. Check DOUBLESIX_DATABASE_URL.\n{error}{advice}"
            )
        raise
