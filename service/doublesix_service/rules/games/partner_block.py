from dataclasses import replace

from doublesix_service.rules.games.block import Block
from doublesix_service.rules.ruleset import PARTNERS, Parts


class PartnerBlock(Block):
    name = "partner_block"

    def compose(self) -> Parts:
        return replace(super().compose(), sides=PARTNERS)
