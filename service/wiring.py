"""The one place where the parts are put together."""

from collections.abc import Mapping
from functools import partial
from random import Random

from service.auth.id_tokens import IdTokens
from service.auth.keys_file import KeysFile
from service.auth.limits import Limits
from service.auth.presence import Presence
from service.auth.readers import Readers
from service.auth.staff_actions import StaffActions
from service.auth.staff_keys import StaffKeys
from service.auth.tokens import Tokens
from service.bots.findings import Analyst
from service.bots.levels import PLAIN_LEVELS, Bot
from service.db.database import Database
from service.desk.reports import Reports
from service.desk.voids import Voids
from service.disputes.disputes import Disputes
from service.disputes.evidence import Evidence
from service.disputes.shares import Shares
from service.fair_play import deals
from service.fair_play.errands import Errands
from service.fair_play.fairness import Fairness
from service.fair_play.hints import HINT, Hints
from service.fair_play.pairs import COLLUSION, Pairs
from service.fair_play.reviews import REVIEW, Reviews
from service.jobs import due
from service.jobs.nudges import Nudges, celery_app
from service.jobs.runner import Handler, Runner
from service.ladder.lists import BotLists
from service.ladder.policy import LadderTable
from service.ledger.notifications import Notifications
from service.lobby import career
from service.lobby.career import Career
from service.lobby.matchmade import Matchmade
from service.lobby.matchmaking import Matchmaking
from service.lobby.modes import Modes
from service.lobby.partners import PartnerRequests
from service.lobby.rematches import Rematch, Rematches
from service.players.block_lists import BlockLists
from service.players.bot_accounts import Bots
from service.players.exports import Exports
from service.players.friends import Friends
from service.players.home_stream import HomeStreams
from service.players.name_reports import NameReports
from service.players.players import Players
from service.players.profiles import Profiles
from service.players.removal import END_OF_BAN, EVICTION, Removal
from service.players.sign_ins import SignIns
from service.players.stats import Stats
from service.players.transfers import Transfers
from service.ratings.leaderboards import Leaderboards
from service.rules.table.events import Leaving, Origin
from service.settings import Settings
from service.tables import history, notices, results
from service.tables.directory import Directory
from service.tables.emotes import Emotes
from service.tables.evictions import Evictions
from service.tables.feed import Feed
from service.tables.history import History
from service.tables.moves import Moves
from service.tables.new_tables import NewTables
from service.tables.policy import Policies, Policy
from service.tables.states import States
from service.tables.store import Store
from service.tables.streams import Streams
from service.tables.tables import Tables
from service.tables.terms import Contest
from service.tables.view import Views
from service.tournaments.access import Access
from service.tournaments.director import Director
from service.tournaments.logs import Logs
from service.tournaments.notices import follow_up
from service.tournaments.policy import DIRECT, TournamentTable
from service.tournaments.tournaments import Tournaments
from service.tournaments.views import TournamentViews
from service.turns.pushes import Pushes
from service.turns.turns import Turns
from service.tutorial.coach import Coach
from service.tutorial.tutorials import Tutorials
from service.webhooks.guard import Guard
from service.webhooks.sender import Sender
from service.webhooks.subscriptions import Subscriptions


class Services:
    def __init__(
        self,
        settings: Settings,
        levels: Mapping[int, Bot] = PLAIN_LEVELS,
        pool_size: int | None = None,
        siblings: int = 1,
        analyst: Analyst | None = None,
    ) -> None:
        """A worker passes all the `levels` and the `analyst`, which are costly to load.

        `siblings` is how many processes like this one share its load.
        """
        self.settings = settings
        self.keys = KeysFile(settings.keys_file)
        self.database = Database(settings, pool_size or settings.pool_sizes.web)
        database, keys = self.database, self.keys
        policies: Policies = {
            Origin.CUSTOM: Policy(),
            Origin.CAREER: Policy(),
            Origin.MATCHMAKING: Matchmade(database),
            Origin.REMATCH: Rematch(),
            Origin.TUTORIAL: Coach(database),
            Contest.TOURNAMENT: TournamentTable(database),
            Contest.LADDER: LadderTable(),
        }
        self.states = states = States(database, keys, policies)
        self.notifications = notifications = Notifications(database, states, siblings)
        self.nudges = Nudges(celery_app(settings, database), siblings)

        self.limits = limits = Limits(database, settings.allowances)
        self.tokens = Tokens(database, limits, settings.operator_key, settings.support_key)
        self.presence = Presence(database)
        self.readers = readers = Readers(notifications, self.tokens, limits, self.presence)
        self.players = Players(database, limits)
        self.sign_ins = SignIns(database, IdTokens(settings.identity_providers), limits)
        self.friends = Friends(database, notifications, limits)
        self.home_streams = HomeStreams(notifications, readers)
        self.exports = Exports(database, limits)
        self.stats = Stats(database)
        self.leaderboards = Leaderboards(database)
        guard = Guard(settings.webhook_allow)
        self.webhooks = Subscriptions(database, keys, guard)
        self.sender = Sender(database, keys, guard)

        # Told of the end of a match, in order. `rebuild` tells the result models again.
        self.result_models = (results.record, career.record, history.record, deals.record)
        on_match_end = (*self.result_models, results.rate, notices.tell_of_the_end)
        self.store = store = Store(
            database, keys, states, notifications, self.nudges.send, on_match_end
        )
        self.views = Views(database, self.players)
        self.new_tables = NewTables(database, store, limits)
        self.tables = Tables(database, store, self.views, limits)
        self.moves = Moves(database, keys, store, self.views)
        self.directory = Directory(database, store, self.views, notifications)
        self.history = History(database, store, self.players)
        self.feed = Feed(database, keys, states, notifications)
        self.emotes = Emotes(database, states, notifications, limits)
        self.streams = Streams(states, self.feed, self.views, self.emotes, notifications, readers)

        self.turns = Turns(database, store, levels, Random())
        self.pushes = Pushes(database, keys, store, self.views, guard)
        self.matchmaking = Matchmaking(database, store, notifications, limits)
        self.modes = Modes(database)
        self.partner_requests = PartnerRequests(database, notifications)
        self.rematches = Rematches(database, store, self.tables, limits)
        self.career = Career(self.stats, self.new_tables)
        self.tutorials = Tutorials(database, store, self.new_tables, self.views)
        self.evidence = Evidence(database, keys, self.players)
        self.disputes = Disputes(database, self.evidence, notifications)
        self.shares = Shares(database, notifications)
        self.profiles = Profiles(database, notifications)
        self.transfers = Transfers(database, limits)

        self.tournament_logs = logs = Logs(database, keys, notifications, follow_up)
        self.tournament_access = access = Access(database, logs, limits)
        self.tournaments = Tournaments(database, logs, access, notifications, limits)
        self.tournament_views = TournamentViews(database, keys, logs, self.players)
        self.director = Director(database, logs, store, notifications)
        self.bot_lists = BotLists(database)

        evictions = Evictions(database, store)

        def evict(player_id: str, reason: Leaving) -> None:
            evictions.leave_all(player_id, reason)
            self.director.look_at_those_of(player_id)

        self.block_lists = BlockLists(database, notifications, evictions.decline_invitations)
        self.name_reports = NameReports(database)
        self.removal = Removal(database, evict, notifications)
        self.bots = Bots(database, keys, notifications, limits, guard, self.removal)

        self.staff_keys = StaffKeys(database, notifications)
        self.staff_actions = StaffActions(database)
        self.reports = Reports(database)
        self.voids = Voids(database, store, self.views)
        self.errands = errands = Errands(database, notifications, self.nudges.send)
        self.fairness = Fairness(database)
        self.reviews = Reviews(database, keys, store, errands)
        self.hints = Hints(database, keys, store, errands)
        self.pairs = Pairs(database, keys, errands)

        handlers: dict[str, Handler] = {
            due.TABLE: self.turns.take,
            EVICTION: self.removal.finish_eviction,
            END_OF_BAN: self.removal.end_ban,
            DIRECT: self.director.direct,
        }
        if analyst:
            handlers[REVIEW] = partial(self.reviews.make, analyst)
            handlers[HINT] = partial(self.hints.make, analyst)
            handlers[COLLUSION] = partial(self.pairs.examine, analyst)
        self.jobs = Runner(database, handlers, settings.busy_ms)

    def close(self) -> None:
        self.nudges.close()
        self.limits.close()
        self.notifications.close()
        self.database.close()
