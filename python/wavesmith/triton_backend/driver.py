"""The driver that Triton finds through the package's entry point."""

import time
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import triton
from triton.backends.compiler import GPUTarget
from triton.backends.driver import DriverBase

from .._native import InputError
from .._options import TARGET_VARIABLE, chosen_target
from .._program import Kernel, Program, loads
from .._toolchain import TARGETS, Target
from .imports import after_import

KNOWN_TRITON = "3.9"
_MAX_WORK_ITEMS = 1024
_COMPUTE_UNITS = 8
"""Few, so that a persistent kernel, which starts a workgroup for each, loops even on a small test."""


class Driver(DriverBase):
    """It reads the target anew at each launch, so one process can use several."""

    def __init__(self) -> None:
        if not _triton_is_known():
            raise InputError(
                f"wavesmith works with Triton {KNOWN_TRITON}, but this is {triton.__version__}: "
                f"run `pip install 'triton=={KNOWN_TRITON}.*'`, or unset {TARGET_VARIABLE}"
            )
        from . import launcher, patches

        patches.apply()
        self.launcher_cls = launcher.Launcher
        self.utils = _Utilities()

    @classmethod
    def is_active(cls) -> bool:
        return bool(chosen_target())

    def get_current_target(self) -> GPUTarget:
        target = _current_target()
        return GPUTarget("hip", target.name, target.wave_size)

    def get_current_device(self) -> str:
        """Triton caches compiled kernels by device."""
        return _current_target().name

    def get_current_stream(self, device: object = None) -> int:
        return 0

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cpu")

    def map_python_to_cpp_type(self, type_name: str) -> str:
        from triton.backends.amd.driver import ty_to_cpp

        return str(ty_to_cpp(type_name))

    def get_benchmarker(self) -> Callable[..., list[float]]:
        """The autotuner runs and checks each configuration once, and takes the one with the fewest instructions."""

        def measure(kernel_call: Callable[[], object], *, quantiles: Sequence[float], **_: object) -> list[float]:
            before = self.launcher_cls.wave_instructions
            kernel_call()
            return [float(self.launcher_cls.wave_instructions - before)] * len(quantiles)

        return measure

    # The rest lets `triton.testing.do_bench` run. What it measures is the simulator.

    def get_device_interface(self) -> SimpleNamespace:
        return SimpleNamespace(Event=_Event, synchronize=lambda *_: None, current_device=self.get_current_device)

    def get_empty_cache_for_benchmark(self) -> None:
        return None

    def clear_cache(self, cache: None) -> None:
        """The simulator has no cache to clear."""


class _Utilities:
    def get_device_properties(self, device: object = None) -> dict[str, int | str]:
        target = _current_target()
        return {
            "arch": target.name,
            "warpSize": target.wave_size,
            "max_shared_mem": target.lds_bytes,
            "multiprocessor_count": _COMPUTE_UNITS,
            "max_num_regs": 65536,
            "max_threads_per_sm": 2 * _MAX_WORK_ITEMS,
            "cooperativeLaunch": 1,
        }

    def load_binary(self, name: str, code: bytes, lds: int, device: object) -> tuple[Program, Kernel, int, int, int]:
        """Returns the module, the function, its registers, its spilled words and the largest workgroup."""
        kernel = loads(code, name=f"{name}.hsaco").kernel(name)
        return kernel.program, kernel, kernel.vector_registers or 1, kernel.scratch // 4, _MAX_WORK_ITEMS

    def unload_module(self, module: Program) -> None:
        """A program goes with its last reference."""


class _Event:
    def __init__(self, enable_timing: bool = True) -> None:
        self._seconds = 0.0

    def record(self) -> None:
        self._seconds = time.perf_counter()

    def elapsed_time(self, end: "_Event") -> float:
        return 1000 * (end._seconds - self._seconds)


def _current_target() -> Target:
    name = chosen_target()
    if name not in TARGETS:
        raise InputError(f"{TARGET_VARIABLE} is {name!r}, but the targets are {', '.join(TARGETS)}")
    return TARGETS[name]


def _triton_is_known() -> bool:
    return bool(triton.__version__.startswith(f"{KNOWN_TRITON}."))


# Another version's base class may ask for more, and `import triton` fails if it finds no concrete driver here.
Driver.__abstractmethods__ = frozenset()

# The first launch would be too late for a descriptor of a NumPy array, and beside a real GPU Triton would refuse to
# choose between two drivers. So the driver starts with the last module that `import triton` loads.
if Driver.is_active() and _triton_is_known():
    after_import("triton.testing", lambda _: triton.runtime.driver.set_active(Driver()))
