"""The tree and its checkpoints, held to RFC 9162's own definitions and to another's verifier."""

import subprocess
import sys
from base64 import b64decode, b64encode
from hashlib import sha256

import pytest

from doublesix_service.audit.failures import Unusable
from doublesix_service.audit.files import read_checkpoint
from doublesix_service.chain import merkle
from doublesix_service.chain.checkpoints import Checkpoint, signed_note
from doublesix_service.chain.keys import Keys, SigningKey

LEAVES = [f"leaf {n}".encode() for n in range(37)]
NODES = merkle.grown(0, {}, LEAVES)
KEYS = Keys(SigningKey(bytes(32)), bytes(range(64)))
# It asks for Python 3.12, and runs on 3.11 too.
OUTSIDER = ("--no-deps", "--ignore-requires-python", "aics-tlog==0.2.1")


def split(leaves):
    return max(2**power for power in range(9) if 2**power < len(leaves))


def mth(leaves):
    if len(leaves) < 2:
        return sha256(b"".join(b"\0" + leaf for leaf in leaves)).digest()
    return sha256(b"\1" + mth(leaves[: split(leaves)]) + mth(leaves[split(leaves) :])).digest()


def path(m, leaves):
    if len(leaves) == 1:
        return []
    left, right = leaves[: (k := split(leaves))], leaves[k:]
    return [*path(m, left), mth(right)] if m < k else [*path(m - k, right), mth(left)]


def subproof(m, leaves, is_whole):
    if m == len(leaves):
        return [] if is_whole else [mth(leaves)]
    left, right = leaves[: (k := split(leaves))], leaves[k:]
    if m <= k:
        return [*subproof(m, left, is_whole), mth(right)]
    return [*subproof(m - k, right, False), mth(left)]


def roots(subtrees):
    return [merkle.root_of(subtree, NODES) for subtree in subtrees]


def spoiled(proof):
    yield from ([*proof[:n], bytes(32), *proof[n + 1 :]] for n in range(len(proof) + 1))
    yield from [proof[:-1]] if proof else ()


@pytest.mark.parametrize("size", [0, 1, 2, 3, 6, 7, 8, 21, 32, 37])
def test_every_root_and_proof_is_the_rfcs_and_no_other_is_accepted(size):
    leaves, root = LEAVES[:size], mth(LEAVES[:size])
    assert roots([range(size)]) == [root]
    for index, leaf in enumerate(leaves):
        proof = roots(merkle.inclusion_path(index, size))
        assert proof == path(index, leaves)
        assert merkle.includes(root, size, index, leaf, proof)
        assert not merkle.includes(root, size, index, b"other", proof)
        assert not merkle.includes(root, size, index + 1, leaf, proof)
        assert not any(merkle.includes(root, size, index, leaf, bad) for bad in spoiled(proof))
    for old in range(size + 1):
        proof, old_root = roots(merkle.consistency_path(old, size)), mth(leaves[:old])
        assert proof == (subproof(old, leaves, True) if old else [])
        assert merkle.extends(root, size, old_root, old, proof)
        assert not merkle.extends(root, size, mth([b"other", *leaves[1:old]]), old, proof)
        assert not any(merkle.extends(root, size, old_root, old, bad) for bad in spoiled(proof))
    assert not merkle.extends(root, size, mth(LEAVES), 38, [])


def test_a_tree_grows_the_same_in_batches_from_its_edge_alone():
    nodes = {}
    for first in range(0, len(LEAVES), 5):
        edge = {node: nodes[node] for node in merkle.nodes_in(range(first))}
        nodes |= merkle.grown(first, edge, LEAVES[first : first + 5])
    assert nodes == NODES


def test_a_checkpoint_is_signed_outlives_a_rotation_and_may_have_cosigners():
    note = signed_note(KEYS, 3, mth(LEAVES[:3]))
    origin, size, root, blank, signature = note.splitlines()
    assert (size, b64decode(root), blank) == ("3", mth(LEAVES[:3]), "")
    assert signature.startswith(f"— {origin} ")
    rotated = KEYS.rotated(SigningKey(bytes(range(32))))
    cosigned = f"{note}— witness.example {b64encode(bytes(76)).decode()}\n"
    assert Checkpoint.parse(cosigned).is_signed(rotated.public)
    assert Checkpoint.parse(note.replace("\n3\n", "\n4\n")).is_signed(KEYS.public) is False
    newer = Checkpoint.parse(signed_note(rotated, 3, bytes(32)))
    assert (newer.origin, newer.is_signed(KEYS.public)) == (origin, None)


def test_a_checkpoint_is_read_however_it_was_saved():
    note = signed_note(KEYS, 3, bytes(32))
    for text in (note.replace("\n", " \r\n"), note.strip(), f"\n{note}\n"):
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            assert read_checkpoint(text.encode(encoding)).note == note
    for bad in ("", "{}", note.replace("\n3\n", "\n03\n"), note.partition("—")[0], note * 999):
        with pytest.raises(Unusable):
            read_checkpoint(bad.encode())


@pytest.mark.sweep
def test_a_verifier_that_we_did_not_write_accepts_what_the_service_serves(
    alone, tmp_path, monkeypatch
):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", tmp_path, *OUTSIDER]
    subprocess.run(pip, check=True)
    monkeypatch.syspath_prepend(tmp_path)
    import aics_tlog as theirs

    _, api, _ = alone()
    [jwk], heads = api.get("/v1/keys").ok()["keys"], []
    key = b64decode(jwk["x"] + "=", b"-_")
    tables = [api.operator.create()["id"] for _ in range(13)]
    for size, table_id in enumerate(tables, 1):
        api.operator.act(table_id, "stop").ok()
        for earlier in reversed(tables[:size]):
            proof = api.operator.get(f"/v1/tables/{earlier}/inclusion").ok()
            origin, _, root = proof["checkpoint"].split()[:3]
            hashes, leaf = list(map(b64decode, proof["hashes"])), proof["leaf"].encode()
            assert theirs.verify_leaf_inclusion(leaf, proof["index"], size, hashes, b64decode(root))
        note = theirs.parse_note(api.get("/v1/checkpoint").body.decode())
        assert theirs.verify_checkpoint(note, theirs.vkey_from_ed25519(origin, key)).ok
        heads.append(b64decode(root))
        for old, old_root in enumerate(heads, 1):
            hashes = api.get(f"/v1/checkpoint/consistency?from={old}&to={size}").ok()["hashes"]
            assert theirs.verify_consistency(
                old, size, old_root, heads[-1], [*map(b64decode, hashes)]
            )
