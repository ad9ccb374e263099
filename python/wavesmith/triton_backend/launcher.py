"""Turns a call of a compiled Triton kernel into a launch, with the arguments that Triton's HIP launcher would pass."""

import math
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

import numpy as np
from triton.runtime.jit import TensorWrapper

from .._arguments import NULL, Scalar, Value
from .._arrays import HostArray
from .._launch import launch
from .._options import Options
from .._program import Kernel, sizes
from .descriptors import descriptor_values
from .patches import ArrayAsTensor

_SCALAR_TYPES = {"i1": "u8", "u1": "u8", "fp16": "f16", "fp32": "f32", "fp64": "f64"}
"""Those that Triton names otherwise."""


class Launcher:
    wave_instructions: ClassVar[int] = 0
    """Of all launches so far."""

    def __init__(self, source: Any, metadata: Any) -> None:
        self._signature = source.signature
        self._metadata = metadata

    def __call__(
        self,
        x: int,
        y: int,
        z: int,
        stream: int,
        kernel: Kernel,
        packed_metadata: tuple[int, int, int],
        launch_metadata: object,
        enter_hook: Callable[[object], object] | None,
        exit_hook: Callable[[object], object] | None,
        *arguments: object,
    ) -> None:
        __tracebackhide__ = True
        if enter_hook is not None:
            enter_hook(launch_metadata)
        if programs := math.prod((x, y, z)):
            waves, workgroups, lds = packed_metadata
            report = launch(
                kernel,
                [*self._values(arguments), *self._scratch(programs)],
                # Triton's grid counts clusters.
                grid=sizes("grid", (x * workgroups, y, z)),
                block=(waves * self._metadata.warp_size, 1, 1),
                cluster=(workgroups, 1, 1) if workgroups > 1 else None,
                dynamic_lds=lds,
                options=Options.from_environment(),
            )
            Launcher.wave_instructions += report.wave_instructions
        if exit_hook is not None:
            exit_hook(launch_metadata)

    def _values(self, arguments: tuple[object, ...]) -> Iterator[Value]:
        layouts = iter(getattr(self._metadata, "tensordesc_meta", None) or ())
        for (parameter, types), argument in zip(self._signature.items(), arguments, strict=True):
            for name, type_name, value in _flattened(str(parameter), types, argument):
                if type_name.startswith("tensordesc"):
                    base = _host_array(name, value.base)
                    yield from descriptor_values(value, base, next(layouts, None), self._metadata.num_warps)
                elif not type_name.startswith("*"):
                    yield Scalar.of(_SCALAR_TYPES.get(type_name, type_name), value)
                elif value is None or isinstance(value, int | np.integer):
                    yield Scalar.of("u64", value or 0)
                else:
                    yield _host_array(name, value)

    def _scratch(self, programs: int) -> Iterator[Value]:
        """A script's own allocator would ask for GPU memory, so it is not called."""
        for name in ("global_scratch", "profile_scratch"):
            size = programs * getattr(self._metadata, f"{name}_size")
            yield HostArray.of(name, np.zeros(size, np.uint8)) if size else NULL


def _flattened(name: str, types: str | tuple[Any, ...], argument: Any) -> Iterator[tuple[str, str, Any]]:
    if isinstance(types, tuple):
        for index, (item_types, item) in enumerate(zip(types, argument, strict=True)):
            yield from _flattened(f"{name}_{index}", item_types, item)
    elif types != "constexpr":
        yield name, types, argument


def _host_array(name: str, tensor: object) -> HostArray:
    if isinstance(tensor, TensorWrapper):
        tensor = tensor.base
    return HostArray.of(name, tensor.array if isinstance(tensor, ArrayAsTensor) else tensor)
