"""The launches: their sizes, their data, and what NumPy says they must compute."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

import kernels


@dataclass(frozen=True)
class Case:
    """The kernel takes the inputs, the output, the scalars and the constants, in that order."""

    kernel: Any
    grid: list[int]
    inputs: list[NDArray[Any]]
    expected: NDArray[Any]
    tolerance: float
    """Both relative and absolute."""
    scalars: list[int | float]
    constants: dict[str, int]


def fp8_gemm(random: np.random.Generator, size: int = 1024, block: int = 128) -> Case:
    a, b = random.standard_normal((2, size, size)).astype(ml_dtypes.float8_e4m3fn)
    scale = size**-0.5
    product = scale * a.astype(np.float64) @ b.astype(np.float64).T
    return Case(
        kernels.fp8_gemm,
        grid=[size // block, size // block],
        inputs=[a, b],
        expected=product.astype(np.float16),
        tolerance=1e-3,
        scalars=[size, size, scale],
        constants={"BLOCK_M": block, "BLOCK_N": block, "BLOCK_K": block},
    )


def attention(random: np.random.Generator, heads: int = 8, length: int = 2048, head_size: int = 64) -> Case:
    q, k, v = random.standard_normal((3, heads, length, head_size)).astype(np.float16)
    scale = head_size**-0.5
    constants = {"HEAD_SIZE": head_size, "BLOCK_M": 128, "BLOCK_N": 64}
    return Case(
        kernels.attention,
        grid=[length // constants["BLOCK_M"], heads],
        inputs=[q, k, v],
        expected=np.array([_causal_attention(q[head], k[head], v[head], scale) for head in range(heads)], np.float16),
        tolerance=1e-3,
        scalars=[length, scale],
        constants=constants,
    )


def _causal_attention(q: NDArray[Any], k: NDArray[Any], v: NDArray[Any], scale: float) -> NDArray[np.float64]:
    scores = scale * q.astype(np.float64) @ k.astype(np.float64).T
    weights = np.tril(np.exp(scores))
    return np.asarray(weights @ v.astype(np.float64) / weights.sum(axis=1, keepdims=True))


def scaling(random: np.random.Generator, workgroups: int, trips: int) -> Case:
    count, size = 7, 32
    # Small whole numbers keep each sum exact in any order.
    tiles = random.integers(-1, 2, (count, size, size))
    weights = random.integers(-1, 2, (size, size))
    visited = np.add.outer(np.arange(workgroups), np.arange(trips)) % count
    return Case(
        kernels.sum_of_products,
        grid=[workgroups],
        inputs=[tiles.astype(np.float16), weights.astype(np.float16)],
        expected=(tiles @ weights).sum(axis=(1, 2))[visited].sum(axis=1).astype(np.float32),
        tolerance=0,
        scalars=[trips],
        constants={"TILES": count, "SIZE": size},
    )


CASES: dict[str, Callable[[np.random.Generator], Case]] = {
    "fp8_gemm": fp8_gemm,
    "attention": attention,
    "scaling": partial(scaling, workgroups=500, trips=24),
    "scaling_grid": partial(scaling, workgroups=5000, trips=24),
    "scaling_trips": partial(scaling, workgroups=500, trips=240),
}
