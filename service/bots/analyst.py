"""The analyst. Importing this imports numba, so only workers do."""

from service.bots.collusion import suspicion
from service.bots.findings import Analyst
from service.bots.prospects import prospects

ANALYST = Analyst(prospects, suspicion)
