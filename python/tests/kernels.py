"""Kernels that several test files launch."""

import triton
import triton.language as tl


@triton.jit
def scale(source, destination, count, source_step, destination_step, factor):
    index = tl.program_id(0) * 64 + tl.arange(0, 64)
    values = tl.load(source + index * source_step, index < count)
    tl.store(destination + index * destination_step, values.to(tl.float32) * factor, index < count)


@triton.jit
def add_rows(table, total, rows):
    """`table` holds the rows' addresses."""
    column = tl.arange(0, 16)
    sums = tl.zeros((16,), tl.float32)
    for row in range(rows):
        sums += tl.load(tl.load(table + row).to(tl.pointer_type(tl.float32)) + column)
    tl.store(total + column, sums)


@triton.jit
def double_tile(source, destination, ROWS: tl.constexpr):
    corner = [tl.program_id(0) * ROWS, 0]
    destination.store(corner, 2 * source.load(corner))
