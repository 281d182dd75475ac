"""The one place where the parts are put together."""

import logging
from random import Random

from service.bots.levels import LEVELS
from service.broker.nudges import Nudges, celery_app
from service.disputes.disputes import Disputes
from service.disputes.evidence import Evidence
from service.disputes.shares import Shares
from service.ledger.database import Database
from service.ledger.keys_file import KeysFile
from service.ledger.news import News
from service.players.players import Players
from service.players.tokens import Tokens
from service.settings import Settings
from service.tables.directory import Directory
from service.tables.feed import Feed
from service.tables.store import Store
from service.tables.tables import Tables
from service.tables.view import Views
from service.turns.bot_turns import BotTurns


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.keys = KeysFile(settings.keys_file)
        self.database = Database(settings.database)
        self.news = News(self.database)
        self.nudges = Nudges(celery_app(settings))
        self.tokens = Tokens(self.database, settings.operator_key, settings.support_key)
        self.players = Players(self.database)
        self.store = Store(self.database, self.keys, self.news, self.nudges.send)
        self.views = Views(self.players)
        self.tables = Tables(self.database, self.store, self.players, self.views)
        self.directory = Directory(self.database, self.store, self.views)
        self.evidence = Evidence(self.database, self.keys)
        self.disputes = Disputes(self.database, self.evidence)
        self.shares = Shares(self.database)
        self.feed = Feed(self.database, self.keys, self.store, self.news)
        self.bot_turns = BotTurns(self.database, self.store, LEVELS, Random())

    def close(self) -> None:
        self.nudges.close()
        self.news.close()
        self.database.close()


def configure_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(name)s: %(message)s")
