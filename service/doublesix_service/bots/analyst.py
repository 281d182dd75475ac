"""The analyst. Importing this imports numba, so only workers do."""

from doublesix_service.bots.collusion import clue_in, suspicion
from doublesix_service.bots.findings import Analyst
from doublesix_service.bots.prospects import prospects

ANALYST = Analyst(prospects, clue_in, suspicion)
