"""The Merkle tree of RFC 9162, section 2.1: its hashes, and its proofs.

Only whole subtrees need be stored, and they never change. Any root or proof is made of a few.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from hashlib import sha256
from typing import NamedTuple

EMPTY_ROOT = sha256().digest()


class Node(NamedTuple):
    """The whole subtree of 2**`level` leaves that has this `place` among those of its size."""

    level: int
    place: int


Nodes = Mapping[Node, bytes]


def leaf_hash(leaf: bytes) -> bytes:
    return sha256(b"\x00" + leaf).digest()


def nodes_in(leaves: range) -> Iterator[Node]:
    """Those that make up a tree, or a subtree that a proof names, from the left."""
    start = leaves.start
    while start < leaves.stop:
        level = (leaves.stop - start).bit_length() - 1
        yield Node(level, start >> level)
        start += 1 << level


def root_of(leaves: range, nodes: Nodes) -> bytes:
    hashes = [nodes[node] for node in nodes_in(leaves)] or [EMPTY_ROOT]
    return reduce(lambda right, left: _joined(left, right), reversed(hashes))


def grown(size: int, edge: Nodes, leaves: Iterable[bytes]) -> dict[Node, bytes]:
    """The nodes that these leaves add to a tree of this size, whose own nodes are the `edge`."""
    nodes = dict(edge)
    for index, leaf in enumerate(leaves, size):
        level, place, hashed = 0, index, leaf_hash(leaf)
        nodes[Node(level, place)] = hashed
        while place % 2:
            hashed = _joined(nodes[Node(level, place - 1)], hashed)
            level, place = level + 1, place // 2
            nodes[Node(level, place)] = hashed
    return {node: hashed for node, hashed in nodes.items() if node not in edge}


def inclusion_path(index: int, size: int) -> list[range]:
    """The subtrees whose roots prove that a leaf is in the tree, from the leaf up."""
    return [sibling for _, sibling in _descent(index, size)][::-1]


def consistency_path(old_size: int, size: int) -> list[range]:
    """The subtrees whose roots prove that the tree begins with that of `old_size`."""
    path: list[range] = []
    for own, sibling in _descent(old_size - 1, size) if 0 < old_size < size else ():
        path.append(sibling)
        if own.stop == old_size:
            # If this is the whole of the old tree, the reader has its root already.
            path += [own] if own.start else []
            break
    return path[::-1]


def includes(root: bytes, size: int, index: int, leaf: bytes, proof: Sequence[bytes]) -> bool:
    if not 0 <= index < size or len(path := inclusion_path(index, size)) != len(proof):
        return False
    hashed = leaf_hash(leaf)
    for sibling, other in zip(path, proof, strict=True):
        hashed = _joined(hashed, other) if sibling.start > index else _joined(other, hashed)
    return hashed == root


def extends(root: bytes, size: int, old_root: bytes, old_size: int, proof: Sequence[bytes]) -> bool:
    if old_size > size or len(path := consistency_path(old_size, size)) != len(proof):
        return False
    if old_size == 0:
        return old_root == EMPTY_ROOT and (size > 0 or root == EMPTY_ROOT)
    old = new = old_root
    for subtree, hashed in zip(path, proof, strict=True):
        if subtree.stop == old_size:
            old = new = hashed
        elif subtree.stop < old_size:
            old, new = _joined(hashed, old), _joined(hashed, new)
        else:
            new = _joined(new, hashed)
    return (old, new) == (old_root, root)


def _descent(index: int, size: int) -> Iterator[tuple[range, range]]:
    """From the root down: the half that holds this leaf, and the other half."""
    own = range(size)
    while own.stop - own.start > 1:
        half = 1 << (own.stop - own.start - 1).bit_length() - 1
        left, right = own[:half], own[half:]
        own, sibling = (left, right) if index in left else (right, left)
        yield own, sibling


def _joined(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()
