"""The analyst. Importing this imports numba, so only workers do."""

from service.bots.collusion import clue_in, suspicion
from service.bots.findings import Analyst
from service.bots.prospects import prospects

ANALYST = Analyst(prospects, clue_in, suspicion)
