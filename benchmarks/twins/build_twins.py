"""Builds the kernels that have native twins: FOLDER/NAME/ gets TARGET.yaml, TARGET.hsaco, the data and `native`.

It needs clang 22, lld 22, NumPy and ml_dtypes.
"""

import argparse
import json
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

SOURCES = Path(__file__).parent
TARGETS = ["gfx950", "gfx1250"]
ITEMS = 256
COMPILE = ["clang-22", "-O3", "-Wall"]
FOR_GPU = ["-cl-std=CL2.0", "--target=amdgcn-amd-amdhsa", "-nogpulib", "-mllvm", "-amdgpu-internalize-symbols"]
# In these, LLVM 22 lets a VOPD pair overwrite a source of a running WMMA or transcendental, which is a finding.
FOR_KERNEL = {name: ["-mllvm", "-amdgpu-enable-vopd=0"] for name in ("hgemm", "softmax")}
FOR_HOST = ["-std=gnu23", "-march=native", "-mprefer-vector-width=512", "-lm"]


@dataclass
class Job:
    """A kernel takes the inputs, then the result, then the count if there is one."""

    grid: list[int]
    inputs: list[NDArray[Any]]
    expected: NDArray[Any]
    sizes: dict[str, object] = field(default_factory=dict)
    count: int | None = None
    tolerance: float = 0
    start: NDArray[Any] | None = None
    """What the result starts as, if not zeros."""


def saxpy(random: Generator) -> Job:
    count = 1 << 25
    x, y = random.integers(1000, size=(2, count), dtype=np.int16).astype(np.float32)
    return Job([count // ITEMS], [x], 1.5 * x + y, {"COUNT": count, "FACTOR": "1.5f"}, count, start=y)


def hash_search(random: Generator) -> Job:
    count, tries = 1 << 20, 256
    keys = random.integers(1 << 32, size=count, dtype=np.uint32)
    nonces, searching, key = np.ones_like(keys), np.arange(count), keys
    for nonce in range(1, tries):
        key = key + nonce
        for shift, factor in [(16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1)]:
            key = (key ^ key >> shift) * factor
        searching, key = searching[key >= 1 << 26], key[key >= 1 << 26]
        nonces[searching] += 1
    return Job([count // ITEMS], [keys], nonces, {"COUNT": count, "TRIES": tries}, tries)


def reduce(random: Generator) -> Job:
    groups, passes = 4096, 256
    values = own = random.integers(1 << 32, size=(groups, ITEMS), dtype=np.uint32)
    for _ in range(passes):
        totals = own.sum(axis=1, dtype=np.uint32)
        own = (own ^ totals[:, np.newaxis]) + (own >> 5)
    return Job([groups], [values], totals, {"GROUPS": groups, "PASSES": passes}, passes)


def gemm(random: Generator, dtype: type[np.floating[Any]], tile: int) -> Job:
    rows, columns, depth = 1152, 1280, 1408
    a, b = (random.normal(scale=0.5, size=(lines, depth)).astype(dtype) for lines in (rows, columns))
    product = (a.astype(np.float64) @ b.T.astype(np.float64)).astype(np.float32)
    inputs = [a, b] if dtype == np.float16 else [a.T.copy(), b.T.copy()]
    sizes: dict[str, object] = {"ROWS": rows, "COLUMNS": columns, "DEPTH": depth}
    return Job([columns // tile, rows // tile], inputs, product, sizes, depth, tolerance=1e-3)


def softmax(random: Generator) -> Job:
    scores = random.normal(scale=2, size=(1 << 18, 64)).astype(np.float32)
    powers = np.exp(scores.astype(np.float64))
    weights = (powers / powers.sum(axis=1, keepdims=True)).astype(np.float32)
    return Job([scores.size // 4 // ITEMS], [scores], weights, {"ROWS": len(scores)}, tolerance=1e-5)


def quantize(random: Generator) -> Job:
    values = random.normal(size=(1 << 18, 64)).astype(np.float32)
    _, exponents = np.frexp(np.abs(values).max(axis=1, keepdims=True))
    codes = np.ldexp(values, 8 - exponents).astype(ml_dtypes.float8_e4m3fn).view(np.uint8)
    return Job([values.size // 4 // ITEMS], [values], codes, {"ROWS": len(values)})


JOBS: dict[str, Callable[[Generator], Job]] = {
    "saxpy": saxpy,
    "hash": hash_search,
    "sgemm": lambda random: gemm(random, np.float32, 64),
    "reduce": reduce,
    "hgemm": lambda random: gemm(random, np.float16, 128),
    "softmax": softmax,
    "quantize": quantize,
}


def build(folder: Path, name: str, job: Job) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    start = np.zeros_like(job.expected) if job.start is None else job.start
    buffers = dict(zip(["first", "second"], job.inputs, strict=False)) | {"result": start}
    for stem, array in (buffers | {"expected": job.expected}).items():
        np.save(folder / f"{stem}.npy", array)
    arguments: list[dict[str, Any]] = [{"buffer": stem, "load": f"{stem}.npy"} for stem in buffers]
    arguments[-1] |= {"expect": "expected.npy", "rtol": job.tolerance, "atol": job.tolerance}
    arguments += [{"u32": job.count}] if job.count else []

    macros = {name.upper(): 1, "TOLERANCE": job.tolerance} | job.sizes
    command = COMPILE + [f"-D{macro}={value}" for macro, value in macros.items()]
    subprocess.run([*command, SOURCES / "twins.c", *FOR_HOST, "-o", folder / "native"], check=True)
    for target in TARGETS:
        code = folder / f"{target}.hsaco"
        flags = [*FOR_GPU, *FOR_KERNEL.get(name, []), f"-mcpu={target}"]
        subprocess.run([*command, SOURCES / "kernels.cl", *flags, "-o", code], check=True)
        launch = {"code": code.name, "kernel": name, "grid": job.grid, "block": [ITEMS], "args": arguments}
        # JSON is YAML too.
        code.with_suffix(".yaml").write_text(json.dumps(launch, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    folder = parser.parse_args().folder
    for name, make in JOBS.items():
        build(folder / name, name, make(np.random.default_rng(0)))


if __name__ == "__main__":
    main()
