"""The one place where the parts are put together."""

from collections.abc import Mapping
from random import Random

from service.accounts.blocking import Blocking
from service.accounts.bots import Bots
from service.accounts.name_reports import NameReports
from service.accounts.profiles import Profiles
from service.accounts.removal import EVICTION, Removal
from service.accounts.transfers import Transfers
from service.bots.levels import PLAIN_LEVELS, Bot
from service.broker.nudges import Nudges, celery_app
from service.disputes.disputes import Disputes
from service.disputes.evidence import Evidence
from service.disputes.shares import Shares
from service.ledger import due
from service.ledger.database import Database
from service.ledger.keys_file import KeysFile
from service.ledger.news import News
from service.ledger.runner import Runner
from service.lobby import career
from service.lobby.career import Career
from service.lobby.coach import Coach
from service.lobby.matchmade import Matchmade
from service.lobby.matchmaking import Matchmaking
from service.lobby.rematches import Rematch, Rematches
from service.lobby.tutorials import Tutorials
from service.players.limits import Limits
from service.players.players import Players
from service.players.stats import Stats
from service.players.tokens import Tokens
from service.ratings.leaderboards import Leaderboards
from service.rules.table.events import Origin
from service.settings import Settings
from service.tables import notices, results
from service.tables.directory import Directory
from service.tables.feed import Feed
from service.tables.moves import Moves
from service.tables.openings import Openings
from service.tables.policy import Policy
from service.tables.store import Store
from service.tables.streams import Streams
from service.tables.tables import Tables
from service.tables.view import Views
from service.turns.pushes import Pushes
from service.turns.turns import Turns
from service.webhooks.guard import Guard
from service.webhooks.sender import Sender
from service.webhooks.subscriptions import Subscriptions


class Services:
    def __init__(
        self,
        settings: Settings,
        levels: Mapping[int, Bot] = PLAIN_LEVELS,
        pool_size: int | None = None,
    ) -> None:
        """A process that takes bots' turns passes all the `levels`, which are costly to load."""
        self.settings = settings
        self.keys = KeysFile(settings.keys_file)
        self.database = Database(settings, pool_size or settings.pool_sizes.web)
        self.news = News(self.database)
        self.nudges = Nudges(celery_app(settings, self.database))
        database, keys, news = self.database, self.keys, self.news

        self.limits = limits = Limits(database, enabled=settings.rate_limits)
        self.tokens = Tokens(database, limits, settings.operator_key, settings.support_key)
        self.players = Players(database, limits)
        self.stats = Stats(database)
        self.leaderboards = Leaderboards(database)
        guard = Guard(settings.webhook_allow)
        self.webhooks = Subscriptions(database, keys, guard)
        self.sender = Sender(database, keys, guard)

        policies = {
            Origin.CUSTOM: Policy(),
            Origin.CAREER: Policy(),
            Origin.MATCHMAKING: Matchmade(database),
            Origin.REMATCH: Rematch(),
            Origin.TUTORIAL: Coach(database),
        }
        # Those who subscribe to the end of a match, in order. `rebuild` tells the first two again.
        self.result_models = (results.record, career.record)
        on_match_end = (*self.result_models, results.rate, notices.tell_of_the_end)
        self.store = store = Store(database, keys, news, self.nudges.send, policies, on_match_end)
        self.views = Views(database, self.players)
        self.openings = Openings(database, store, limits)
        self.tables = Tables(database, store, self.views, limits)
        self.moves = Moves(database, keys, store, self.views)
        self.directory = Directory(database, store, self.views, news)
        self.feed = Feed(database, keys, store, news)
        self.streams = Streams(self.feed, news, self.tokens, limits)

        self.turns = Turns(database, store, levels, Random())
        self.pushes = Pushes(database, keys, store, self.views, guard)
        self.matchmaking = Matchmaking(database, store, news, limits)
        self.rematches = Rematches(database, store, self.tables, limits)
        self.career = Career(self.stats, self.openings)
        self.tutorials = Tutorials(database, store, self.openings, self.views)
        self.evidence = Evidence(database, keys)
        self.disputes = Disputes(database, self.evidence)
        self.shares = Shares(database, news)
        self.profiles = Profiles(database, news)
        self.transfers = Transfers(database, limits)
        self.blocking = Blocking(database, store)
        self.name_reports = NameReports(database)
        self.removal = Removal(database, store, news)
        self.bots = Bots(database, keys, news, limits, guard, self.removal)

        handlers = {due.TABLE: self.turns.take, EVICTION: self.removal.finish_eviction}
        self.jobs = Runner(database, handlers)

    def close(self) -> None:
        self.nudges.close()
        self.limits.close()
        self.news.close()
        self.database.close()
