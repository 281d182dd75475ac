"""Records commands.json.xz: the command line, as click describes it, and the settings' names."""

import json
import sys
from pathlib import Path

import click
from release import keep
from service.cli.main import doublesix
from service.settings import Settings


class Asked(dict):
    """An empty environment that notes what is looked for in it."""

    def get(self, name, default=None):
        return self.setdefault(name, default)


if __name__ == "__main__":
    Settings.read(asked := Asked())
    described = json.dumps(click.Context(doublesix).to_info_dict()["command"], default=str)
    kept = {"doublesix": json.loads(described), "settings": sorted(asked)}
    keep(Path(sys.argv[1], "commands.json.xz"), kept)
