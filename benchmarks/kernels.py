"""The Triton kernels. Sizes must be multiples of the blocks, so nothing is masked at the edges."""

# Triton carries no types.
# mypy: allow-untyped-decorators

import triton
import triton.language as tl

LOG2_E = tl.constexpr(1.4426950408889634)


@triton.jit
def fp8_gemm(
    a: tl.tensor,
    b: tl.tensor,
    c: tl.tensor,
    n: tl.int32,
    k: tl.int32,
    scale: tl.float32,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
) -> None:
    """`c = scale * a @ b.T` in f16. Both operands run along k, as the activations and weights of a linear layer do."""
    rows = tl.program_id(1) * BLOCK_M + tl.arange(0, BLOCK_M)
    columns = tl.program_id(0) * BLOCK_N + tl.arange(0, BLOCK_N)
    depths = tl.arange(0, BLOCK_K)
    a_block = a + rows[:, None] * k + depths[None, :]
    b_block = b + columns[None, :] * k + depths[:, None]

    total = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for _ in range(0, k, BLOCK_K):
        total = tl.dot(tl.load(a_block), tl.load(b_block), total)
        a_block += BLOCK_K
        b_block += BLOCK_K
    tl.store(c + rows[:, None] * n + columns[None, :], (scale * total).to(tl.float16))


@triton.jit
def attention(
    q: tl.tensor,
    k: tl.tensor,
    v: tl.tensor,
    out: tl.tensor,
    length: tl.int32,
    scale: tl.float32,
    HEAD_SIZE: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
) -> None:
    """The forward pass of causal flash attention, on f16 arrays of shape (heads, length, HEAD_SIZE)."""
    first_query = tl.program_id(0) * BLOCK_M
    queries = first_query + tl.arange(0, BLOCK_M)
    features = tl.program_id(1) * length * HEAD_SIZE + tl.arange(0, HEAD_SIZE)
    query_offsets = queries[:, None] * HEAD_SIZE + features[None, :]
    q_block = tl.load(q + query_offsets)

    largest = tl.full((BLOCK_M,), float("-inf"), tl.float32)
    denominator = tl.zeros((BLOCK_M,), tl.float32)
    total = tl.zeros((BLOCK_M, HEAD_SIZE), tl.float32)
    for first_key in range(0, first_query + BLOCK_M, BLOCK_N):
        keys = first_key + tl.arange(0, BLOCK_N)
        k_block = tl.load(k + keys[None, :] * HEAD_SIZE + features[:, None])
        scores = tl.dot(q_block, k_block) * (scale * LOG2_E)
        scores = tl.where(queries[:, None] >= keys[None, :], scores, float("-inf"))

        new_largest = tl.maximum(largest, tl.max(scores, 1))
        weights = tl.exp2(scores - new_largest[:, None])
        correction = tl.exp2(largest - new_largest)
        largest = new_largest
        denominator = denominator * correction + tl.sum(weights, 1)

        v_block = tl.load(v + keys[:, None] * HEAD_SIZE + features[None, :])
        total = tl.dot(weights.to(tl.float16), v_block, total * correction[:, None])
    tl.store(out + query_offsets, (total / denominator[:, None]).to(tl.float16))


@triton.jit
def sum_of_products(
    tiles: tl.tensor,
    weights: tl.tensor,
    out: tl.tensor,
    trips: tl.int32,
    TILES: tl.constexpr,
    SIZE: tl.constexpr,
) -> None:
    """Each program cycles through a few tiles and stores one number, so more work needs next to no more data."""
    offsets = tl.arange(0, SIZE)[:, None] * SIZE + tl.arange(0, SIZE)[None, :]
    weight_block = tl.load(weights + offsets)
    total = tl.zeros((SIZE, SIZE), tl.float32)
    for trip in range(trips):
        tile = (tl.program_id(0) + trip) % TILES
        total = tl.dot(tl.load(tiles + tile * SIZE * SIZE + offsets), weight_block, total)
    tl.store(out + tl.program_id(0), tl.sum(total))
