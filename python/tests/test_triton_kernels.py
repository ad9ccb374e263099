"""Whole kernels against NumPy. Any finding would raise."""

import numpy as np
import pytest
import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250


def softmax_of(scores):
    weights = np.exp(scores.astype(np.float64) - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


@triton.jit
def softmax(scores, result, width, BLOCK: tl.constexpr):
    columns = tl.arange(0, BLOCK)
    offsets = tl.program_id(0) * width + columns
    row = tl.load(scores + offsets, columns < width, other=-float("inf"))
    weights = tl.exp(row - tl.max(row))
    tl.store(result + offsets, weights / tl.sum(weights), columns < width)


def test_softmax(eighths, wavesmith_target):
    scores, result = eighths(3, 200), np.zeros((3, 200), np.float32)
    compiled = softmax[(3,)](scores, result, 200, BLOCK=256)
    np.testing.assert_allclose(result, softmax_of(scores), rtol=1e-5)
    assert compiled.metadata.target.arch == wavesmith_target
    assert "buffer_load" in compiled.asm["amdgcn"], "a GPU user's tensors get buffer instructions"


@triton.jit
def matmul(left, right, product, depth, TILE: tl.constexpr):
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)[:, None]
    columns, steps = tl.arange(0, TILE)[None, :], tl.arange(0, 32)
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, depth, 32):
        left_tile = tl.load(left + rows * depth + start + steps[None, :])
        total += tl.dot(left_tile, tl.load(right + (start + steps[:, None]) * TILE + columns))
    tl.store(product + rows * TILE + columns, total)


@pytest.mark.wavesmith_targets("gfx942", "gfx950", "gfx1250")
def test_pipelined_matmul(eighths):
    left, right = eighths(128, 128, dtype=np.float16), eighths(128, 64, dtype=np.float16)
    product = np.zeros((128, 64), np.float32)
    with triton.knobs.amd.scope():
        triton.knobs.amd.use_async_copy = True
        compiled = matmul[(2,)](left, right, product, 128, TILE=64, num_stages=3)
    np.testing.assert_array_equal(product, left.astype(float) @ right.astype(float))
    assert "async_wait" in compiled.asm["ttgir"]


@triton.jit
def causal_attention(queries, keys, values, result, WIDTH: tl.constexpr, TILE: tl.constexpr):
    rows, features = tl.program_id(0) * TILE + tl.arange(0, TILE), tl.arange(0, WIDTH)[None, :]
    query = tl.load(queries + rows[:, None] * WIDTH + features)
    highest, denominator = tl.full((TILE,), -1e30, tl.float32), tl.zeros((TILE,), tl.float32)
    numerator = tl.zeros((TILE, WIDTH), tl.float32)
    for tile in range(tl.program_id(0) + 1):
        earlier = tile * TILE + tl.arange(0, TILE)
        scores = tl.dot(query, tl.load(keys + earlier[:, None] * WIDTH + features).T) / 8
        scores = tl.where(earlier[None, :] <= rows[:, None], scores, -1e30)
        raised = tl.maximum(highest, tl.max(scores, 1))
        weights, fading = tl.exp(scores - raised[:, None]), tl.exp(highest - raised)
        value = tl.load(values + earlier[:, None] * WIDTH + features)
        numerator = numerator * fading[:, None] + tl.dot(weights.to(tl.float16), value)
        highest, denominator = raised, denominator * fading + tl.sum(weights, 1)
    tl.store(result + rows[:, None] * WIDTH + features, numerator / denominator[:, None])


def test_attention(eighths):
    queries, keys, values = eighths(3, 64, 32, dtype=np.float16)
    result = np.zeros((64, 32), np.float32)
    causal_attention[(2,)](queries, keys, values, result, WIDTH=32, TILE=32, num_warps=2)
    scores = np.where(np.tri(64), queries.astype(float) @ keys.astype(float).T / 8, -np.inf)
    np.testing.assert_allclose(result, softmax_of(scores) @ values, atol=2e-3)


@gluon.jit
def weigh_rows(rows, weights, result, WAIT: gl.constexpr):
    """The two workgroups of a cluster take a row each, and get the weights by one multicast."""
    staging = gl.allocate_shared_memory(gl.float32, [128], gl.SwizzledSharedLayout(1, 1, 1, [0], [[0]]))
    sources = weights + gl.arange(0, 128, gl.BlockedLayout([4], [32], [1], [0], [[0]]))
    gfx1250.async_copy.global_to_shared(staging, sources)
    gfx1250.async_copy.commit_group()
    if WAIT:
        gfx1250.async_copy.wait_group(0)
    layout: gl.constexpr = gl.BlockedLayout([1, 4], [1, 32], [1, 1], [1, 0], [[1, 0]])
    staged = staging.load(gl.SliceLayout(0, layout))
    row = gl.program_id(0) * 2 + gl.arange(0, 2, gl.SliceLayout(1, layout))
    offsets = row[:, None] * 128 + gl.arange(0, 128, gl.SliceLayout(0, layout))[None, :]
    gl.store(result + offsets, gl.load(rows + offsets) * staged[None, :])


@pytest.mark.wavesmith_targets("gfx1250")
def test_gluon_multicast(eighths):
    rows, weights, result = eighths(6, 128), eighths(128), np.zeros((6, 128), np.float32)
    compiled = weigh_rows[(3,)](rows, weights, result, WAIT=True, num_warps=1, num_ctas=2)
    np.testing.assert_array_equal(result, rows * weights)
    assert "cluster_load_async_to_lds" in compiled.asm["amdgcn"]
