"""A network with one hidden layer, which gives a move's value from its features."""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numpy.typing import ArrayLike

from doublesix_service.bots.kernel.jit import compiled, in_llvm

HIDDEN = 32


def network_of(rows: ArrayLike) -> np.record:
    """A row of weights for each feature, then the hidden layer's biases and its output weights."""
    network: np.record = np.zeros(1, [("rows", "f4", np.shape(rows))]).view(np.recarray)[0]
    network.rows = rows
    return network


@in_llvm
def _forward(typing: Any, network: Any, features: Any) -> Any:
    """Spelt out as vector instructions, so that the hidden layer stays in registers."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), HIDDEN)
        rows, zeros = builder.bitcast(values[0], vector.as_pointer()), vector(None)

        def row(number: int) -> Any:
            return builder.load(builder.gep(rows, [ir.IntType(32)(number)]), align=4)

        def lanes(source: Any, numbers: list[int]) -> Any:
            order = ir.VectorType(ir.IntType(32), len(numbers))(numbers)
            return builder.shuffle_vector(source, source, order)

        hidden = row(len(features))
        for number in range(len(features)):
            feature = builder.fptrunc(builder.extract_value(values[1], number), ir.FloatType())
            spread = lanes(builder.insert_element(zeros, feature, ir.IntType(32)(0)), [0] * HIDDEN)
            hidden = builder.fadd(hidden, builder.fmul(spread, row(number)))
        active = builder.select(builder.fcmp_ordered(">", hidden, zeros), hidden, zeros)
        terms = builder.fmul(active, row(len(features) + 1))
        while half := terms.type.count // 2:
            low, high = lanes(terms, [*range(half)]), lanes(terms, [*range(half, 2 * half)])
            terms = builder.fadd(low, high)
        return builder.extract_element(terms, ir.IntType(32)(0))

    return numba.float32(network, features), build


@compiled
def value_of(network: np.record, features: tuple[float, ...]) -> float:
    value: float = _forward(network, features)
    return value
