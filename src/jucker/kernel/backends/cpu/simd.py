"""The network's inner loop, a weighted sum of matrix rows, written as LLVM vector instructions.

Numba's own loops keep the running totals in memory. Here they stay in vector registers. Nothing is
fused or reordered, so every processor gets the same result.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

BLOCK = 64


def _emit(context: Any, code: Any, signature: Any, arguments: Any) -> Any:  # noqa: ANN401
    vector = ir.VectorType(ir.FloatType(), BLOCK)
    totals, table, rows, scales = (
        context.make_array(kind)(context, code, array).data
        for kind, array in zip(signature.args[:4], arguments, strict=False)
    )
    total_at, table_at, width, number = arguments[4:]

    def block_at(floats: object, offset: object) -> object:
        return code.bitcast(code.gep(floats, [offset]), vector.as_pointer())

    running = cgutils.alloca_once_value(code, vector([0.0] * BLOCK))
    first_everywhere = ir.VectorType(ir.IntType(32), BLOCK)([0] * BLOCK)
    with cgutils.for_range(code, number) as loop:
        row, scale = (code.load(code.gep(array, [loop.index])) for array in (rows, scales))
        block = code.load(block_at(table, code.add(table_at, code.mul(row, width))), align=4)
        scale = code.insert_element(vector(None), scale, ir.IntType(32)(0))
        scale = code.shuffle_vector(scale, vector(None), first_everywhere)
        code.store(code.fadd(code.load(running), code.fmul(block, scale)), running)
    code.store(code.load(running), block_at(totals, total_at), align=4)
    return context.get_dummy_value()


def _typed(
    _context: object,
    totals: object,
    table: object,
    rows: object,
    scales: object,
    _total_at: object,
    _table_at: object,
    _width: object,
    _number: object,
) -> object:
    arrays: list[Any] = [totals, table, rows, scales]
    return numba.void(*arrays, *[numba.int64] * 4), _emit


sum_block: Any = intrinsic(_typed)
"""`sum_block(totals, table, rows, scales, total_at, table_at, width, number)` sums matrix rows.

The matrix lies in the flat `table`, with `width` floats to a row. For the first `number` entries of
`rows` and `scales`, it adds up the `BLOCK` floats at `table_at + row * width`, each times its
scale. The sum is stored at `totals[total_at]`.
"""
