"""What the search asks of a game. Each layout answers in its own way, for its own records."""

from doublesix_service.bots.kernel.branches import features as branch_features
from doublesix_service.bots.kernel.branches import position as branches
from doublesix_service.bots.kernel.jit import by_game
from doublesix_service.bots.kernel.line import features as line_features
from doublesix_service.bots.kernel.line import position as line

_LINE, _BRANCHES = line.GAME, branches.GAME

new_positions = by_game({_LINE: line.new_positions, _BRANCHES: branches.new_positions})
deal_out = by_game({_LINE: line.deal_out, _BRANCHES: branches.deal_out})
list_moves = by_game({_LINE: line.list_moves, _BRANCHES: branches.list_moves})
first_alike = by_game({_LINE: line.first_alike, _BRANCHES: branches.first_alike})
points_for = by_game({_LINE: line.points_for, _BRANCHES: branches.points_for})
lay_tile = by_game({_LINE: line.lay_tile, _BRANCHES: branches.lay_tile})
features_of = by_game({_LINE: line_features.features_of, _BRANCHES: branch_features.features_of})
