"""What Triton's driver interface has no place for: NumPy arrays as tensors, and caches that suit a simulator."""

import functools
import importlib
from typing import Any, Self

import numpy as np
from triton.runtime.autotuner import Autotuner
from triton.tools.tensor_descriptor import TensorDescriptor

from .._arrays import owner_of
from .._options import chosen_target
from .imports import after_import

jit: Any = importlib.import_module("triton.runtime.jit")


class _DTypeName(str):
    """Triton caches by a dtype's hash, which some of ml_dtypes' fp8 types share. Their names differ."""

    itemsize: int

    @property
    def is_floating_point(self) -> bool:
        return "float" in self


class ArrayAsTensor:
    """A NumPy array with the methods that Triton calls on a tensor."""

    def __init__(self, array: np.ndarray[Any, Any]) -> None:
        self.array = array
        self.dtype = _DTypeName(array.dtype.name)
        self.dtype.itemsize = array.itemsize

    def __getattr__(self, name: str) -> Any:
        return getattr(super().__getattribute__("array"), name)

    def data_ptr(self) -> int:
        return self.array.ctypes.data

    def ptr_range(self) -> int:
        """As with a tensor's storage, below 2 GiB Triton uses buffer instructions. They take no negative offset."""
        runs_backwards = any(stride < 0 for stride in self.array.strides)
        return 2**63 if runs_backwards else int(owner_of(self.array).nbytes)

    def stride(self) -> tuple[int, ...]:
        return tuple(stride // self.array.itemsize for stride in self.array.strides)

    def zero_(self) -> None:
        self.array[...] = 0

    def clone(self) -> Self:
        return type(self)(self.array.copy())

    def copy_(self, other: Self) -> None:
        self.array[...] = other.array


def as_tensor(value: Any) -> Any:
    """Wraps arrays, in tuples too, and turns NumPy's scalars into Python's."""
    if isinstance(value, np.ndarray):
        return ArrayAsTensor(value)
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(as_tensor, value))
    return value


@functools.cache
def apply() -> None:
    _specialise_arrays()
    _describe_arrays(TensorDescriptor)
    after_import("triton.experimental.gluon.amd.cdna5", lambda module: _describe_arrays(module.TensorDescriptor))
    _tune_for_each_target()
    _cache_by_file()


def _specialise_arrays() -> None:
    specialise = jit.native_specialize_impl
    jit.native_specialize_impl = lambda backend, value, *flags: specialise(backend, as_tensor(value), *flags)


def _describe_arrays(descriptor: Any) -> None:
    validate, from_tensor = descriptor.__post_init__, descriptor.from_tensor

    def post_init(self: Any) -> None:
        self.base = as_tensor(self.base)
        validate(self)

    descriptor.__post_init__ = post_init
    descriptor.from_tensor = staticmethod(lambda tensor, *rest, **named: from_tensor(as_tensor(tensor), *rest, **named))


def _tune_for_each_target() -> None:
    run = Autotuner.run

    @functools.wraps(run)
    def run_on_target(self: Any, *arguments: Any, **named: Any) -> Any:
        __tracebackhide__ = True
        self.cache = vars(self).setdefault("_wavesmith_caches", {}).setdefault(chosen_target(), {})
        # A real GPU would take a choice that is kept on disk for its own.
        self.cache_results = False

        def prepared(name: str | None, value: Any) -> Any:
            return as_tensor(value) if name in (*self.reset_to_zero, *self.restore_value) else value

        names = dict(enumerate(self.arg_names))
        positional = [prepared(names.get(index), value) for index, value in enumerate(arguments)]
        return run(self, *positional, **{name: prepared(name, value) for name, value in named.items()})

    Autotuner.run = run_on_target


def _cache_by_file() -> None:
    """Triton's key leaves out the file, so a finding in a copied script would name the original's lines."""
    key = jit.JITCallable.cache_key.fget
    jit.JITCallable.cache_key = property(lambda self: f"{key(self)}-{self.file_name}")
