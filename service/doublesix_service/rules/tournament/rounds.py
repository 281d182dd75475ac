"""Who meets whom in the next round, in each format."""

from doublesix_service.rules.tournament import swiss
from doublesix_service.rules.tournament.events import Format
from doublesix_service.rules.tournament.standings import result_of, standings
from doublesix_service.rules.tournament.state import Tournament
from doublesix_service.rules.tournament.swiss import Meeting

Boards = dict[int, Meeting]


def is_decided(state: Tournament) -> bool:
    """Whether every pairing of the latest round has a result."""
    return all(result_of(state, pairing) for pairing in reversed(state.latest))


def has_next(state: Tournament) -> bool:
    """A knockout's last survivor takes byes to the end, and so has the most wins."""
    if state.round == state.last_round:
        return False
    if state.setup.format == Format.KNOCKOUT:
        return bool(next_boards(state))
    return len(state.entered) >= 2


def next_boards(state: Tournament) -> Boards:
    """By board, from 1. One whose opponent has withdrawn has a bye."""
    if state.setup.format == Format.SWISS:
        return dict(enumerate(swiss.pair(_swiss_field(state)), 1))
    slots = _bracket(state) if state.setup.format == Format.KNOCKOUT else _circle(state)
    boards = (
        tuple(id_ for id_ in slots[first : first + 2] if id_ and state.is_entered(id_))
        for first in range(0, len(slots), 2)
    )
    return {board: met for board, met in enumerate(boards, 1) if met}


def are_right(state: Tournament, boards: Boards) -> bool:
    """A Swiss round can have several best pairings, and any of them is right."""
    ours = next_boards(state)
    if boards == ours or state.setup.format != Format.SWISS:
        return boards == ours
    field = _swiss_field(state)
    costs, theirs = swiss.costs_of(field), boards.values()
    return (
        sorted(id_ for met in theirs for id_ in met) == sorted(field.ranked)
        and list(boards) == list(ours)
        and all(met in costs for met in theirs)
        and sum(costs[met] for met in theirs) == sum(costs[met] for met in ours.values())
    )


def _swiss_field(state: Tournament) -> swiss.Field:
    wins = {row.entry_id: row.wins for row in standings(state) if state.is_entered(row.entry_id)}
    return swiss.Field(list(wins), wins, [tuple(past.entry_ids) for past in state.pairings()])


def _circle(state: Tournament) -> list[str | None]:
    """The circle method: one stays put, and the others move round a place each round."""
    places: list[str | None] = [None, *state.seeded]
    fixed, *others = places if len(places) % 2 == 0 else places[1:]
    ring = [fixed, *others[state.round :], *others[: state.round]]
    facing = [(ring[i], ring[-1 - i]) for i in range(len(ring) // 2)]
    # Only the first board can hold the bye, and it is listed last.
    return [id_ for two in (*facing[1:], facing[0]) for id_ in two]


def _bracket(state: Tournament) -> list[str | None]:
    """The best seeds have the first byes, and meet as late as they can."""
    depth = state.last_round or 0
    if state.rounds:
        results = {pairing.board: result_of(state, pairing) for pairing in state.latest}
        boards = range(1, 2 ** (depth - state.round) + 1)
        return [won.winner_entry_id if (won := results.get(n)) else None for n in boards]
    seeds = [0]
    for _ in range(depth):
        seeds = [seed for high in seeds for seed in (high, 2 * len(seeds) - 1 - high)]
    return [state.seeded[seed] if seed < len(state.seeded) else None for seed in seeds]
