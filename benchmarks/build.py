"""Compiles the Triton benchmarks ahead of time: FOLDER/NAME/ gets TARGET.yaml, TARGET.hsaco and the data.

It needs the packages in requirements.txt, and no GPU.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np
import triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, CompiledKernel

from cases import CASES, Case

WAVE_SIZES = {"gfx950": 64, "gfx1250": 32}
POINTER_TYPES = {"float16": "*fp16", "float32": "*fp32", "float8_e4m3fn": "*fp8e4nv"}
MULTIPLE_OF_16 = ["tt.divisibility", 16]
UNDER_2_GIB = ["tt.pointer_range", 32]
SCRATCH_POINTERS = [{"u64": 0}, {"u64": 0}]
"""Triton appends two to the arguments. These kernels use neither."""


def compile_for(target: str, case: Case) -> CompiledKernel:
    """Specialises the kernel as `kernel[grid](...)` does for aligned tensors."""
    arrays = [*case.inputs, case.expected]
    types = [POINTER_TYPES[array.dtype.name] for array in arrays]
    types += ["i32" if isinstance(scalar, int) else "fp32" for scalar in case.scalars]
    types += ["constexpr"] * len(case.constants)
    facts = [[MULTIPLE_OF_16, UNDER_2_GIB]] * len(arrays)
    facts += [[MULTIPLE_OF_16] if isinstance(scalar, int) and scalar % 16 == 0 else [] for scalar in case.scalars]
    signature = dict(zip(case.kernel.arg_names, types, strict=True))
    source = ASTSource(case.kernel, signature, case.constants, {(index,): fact for index, fact in enumerate(facts)})
    return triton.compile(source, GPUTarget("hip", target, WAVE_SIZES[target]), {"enable_fp_fusion": True})


def save_arguments(folder: Path, case: Case) -> list[Any]:
    """Writes the data, and returns the `args` of a launch file."""
    *input_names, output_name = case.kernel.arg_names[: len(case.inputs) + 1]
    for name, array in zip(input_names, case.inputs, strict=True):
        # A .npy file has no 8-bit floats, so they travel as their bits.
        np.save(folder / f"{name}.npy", array.view(np.uint8) if array.itemsize == 1 else array)
    np.save(folder / "expected.npy", case.expected)
    output = {"buffer": output_name, "zeros": case.expected.shape, "dtype": case.expected.dtype.name}
    return [
        *({"buffer": name, "load": f"{name}.npy"} for name in input_names),
        output | {"expect": "expected.npy", "rtol": case.tolerance, "atol": case.tolerance},
        *({"i32" if isinstance(scalar, int) else "f32": scalar} for scalar in case.scalars),
        *SCRATCH_POINTERS,
    ]


def build(folder: Path, case: Case) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    arguments = save_arguments(folder, case)
    for target, wave_size in WAVE_SIZES.items():
        compiled = compile_for(target, case)
        (folder / f"{target}.hsaco").write_bytes(compiled.asm["hsaco"])
        settings = {
            "code": f"{target}.hsaco",
            "grid": case.grid,
            "block": [compiled.metadata.num_warps * wave_size],
            "dynamic_lds": compiled.metadata.shared,
        }
        # JSON's values are YAML too.
        lines = [f"{key}: {json.dumps(value)}" for key, value in settings.items()]
        lines += ["args:", *(f"  - {json.dumps(argument)}" for argument in arguments)]
        (folder / f"{target}.yaml").write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    folder = parser.parse_args().folder
    for name, make in CASES.items():
        build(folder / name, make(np.random.default_rng(0)))


if __name__ == "__main__":
    main()
