from dataclasses import replace

from service.rules.games.block import Block
from service.rules.ruleset import PARTNERS, Parts


class PartnerBlock(Block):
    name = "partner_block"

    def compose(self) -> Parts:
        return replace(super().compose(), sides=PARTNERS)
