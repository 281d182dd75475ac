"""Swiss pairing, as the cheapest perfect matching of the entries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

Meeting = tuple[str, ...]
"""Two entries, or one that has a bye."""


class Field(NamedTuple):
    """`ranked` are those to be paired, best first. `past` is every meeting so far."""

    ranked: Sequence[str]
    wins: Mapping[str, int]
    past: Iterable[Meeting]


def costs_of(field: Field) -> dict[Meeting, int]:
    """Of each meeting that is allowed. A bye is only for one who has had the fewest.

    Any repeat costs more than all gaps in wins, and any such gap more than all gaps in rank.
    A bye is a meeting with somebody who ranks last.
    """
    ranked, wins, count = field.ranked, field.wins, len(field.ranked)
    times = Counter(frozenset(meeting) for meeting in field.past)
    fewest_wins = min(wins[entry] for entry in ranked)
    a_win = count * count
    a_repeat = a_win * count * (1 + wins[ranked[0]] - fewest_wins) ** 2
    costs: dict[Meeting, int] = {
        (a, b): a_repeat * times[frozenset((a, b))] + a_win * (wins[a] - wins[b]) ** 2 + j - i
        for (i, a), (j, b) in combinations(enumerate(ranked), 2)
    }
    if count % 2:
        byes = {entry: times[frozenset((entry,))] for entry in ranked}
        fewest = min(byes.values())
        for i, entry in enumerate(ranked):
            if byes[entry] == fewest:
                costs[(entry,)] = a_win * (wins[entry] - fewest_wins) ** 2 + count - i
    return costs


def pair(field: Field) -> list[Meeting]:
    """The leaders' meeting first, and any bye last."""
    # Imported here, since it loads numpy, which a web process has no use for.
    import rustworkx

    ranked, costs = field.ranked, costs_of(field)
    place, nobody = {entry: i for i, entry in enumerate(ranked)}, len(ranked)
    dearest = max(costs.values())
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nobody + 1))
    graph.add_edges_from(
        (place[met[0]], place[met[1]] if met[1:] else nobody, dearest + 1 - cost)
        for met, cost in costs.items()
    )
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    in_order = sorted(map(sorted, matched), key=lambda two: (two[1] == nobody, two))
    return [tuple(ranked[i] for i in two if i != nobody) for two in in_order]
