"""The part of an upgrade that needs the rules: making read models from older logs."""

import logging
from contextlib import closing

from doublesix_service.db import schema
from doublesix_service.db.database import connect
from doublesix_service.ratings.rebuild import rebuild_ratings
from doublesix_service.rules.games.catalogue import UnknownGame
from doublesix_service.settings import Settings
from doublesix_service.tables.read_models.rebuild import rebuild_table
from doublesix_service.tables.snapshots import DamagedLog
from doublesix_service.tournaments.snapshots import Unreadable
from doublesix_service.wiring.core import Core

logger = logging.getLogger(__name__)


def fill_read_models(settings: Settings) -> None:
    """The list is emptied last, so an upgrade that is cut off does it all again."""
    with connect(settings.direct_database) as connection:
        if not (stale := schema.stale_tables(connection)):
            return
        logger.warning("Rebuilding the read models of %d older logs", len(stale))
        tournaments = {id_ for (id_,) in connection.execute("SELECT id FROM tournaments")}
        with closing(Core(settings)) as services:
            for log_id in stale:
                rebuild = rebuilt_tournament if log_id in tournaments else rebuilt
                if fault := rebuild(services, log_id):
                    logger.warning("Log %s was %s", log_id, fault)
            if not tournaments.issuperset(stale):
                sum(rebuild_ratings(services.database))
        connection.execute("DELETE FROM stale_tables")


def rebuilt(services: Core, table_id: str) -> str | None:
    """What kept it from being rebuilt, if anything."""
    try:
        rebuild_table(services.database, services.store, services.result_models, table_id)
    except UnknownGame as unknown:
        return f"left as it was: {unknown.detail}"
    except DamagedLog as damage:
        return f"left as it was: its log is damaged at event {damage.sound + 1}"
    return None


def rebuilt_tournament(services: Core, tournament_id: str) -> str | None:
    try:
        services.tournament_store.rebuild(tournament_id)
    except Unreadable as unreadable:
        return f"left as it was: {unreadable.detail}"
    return None
