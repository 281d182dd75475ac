"""Options that several commands share."""

import os
from pathlib import Path

import click

from doublesix_service.settings import DEFAULT_DATA_DIR
from doublesix_service.variables import PREFIX


def _export_data_dir(context: click.Context, option: click.Parameter, folder: Path | None) -> None:
    # Settings come from the environment alone, which is also how child processes get them.
    if folder is not None:
        os.environ[f"{PREFIX}DATA_DIR"] = str(folder)


data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    callback=_export_data_dir,
    expose_value=False,
    help=f"Where the keys and the private database are kept.  [default: {DEFAULT_DATA_DIR}]",
)
host_option = click.option(
    "--host", default="127.0.0.1", show_default=True, help="The address to listen on."
)
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port to listen on; 0 takes any free one.",
)
processes_option = click.option(
    "--processes",
    type=click.IntRange(1, 64),
    default=1,
    show_default=True,
    help="How many to run: about one for each core.",
)
