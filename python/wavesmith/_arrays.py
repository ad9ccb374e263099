"""NumPy arrays and CPU tensors, seen alike: as elements at addresses of this process."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ._native import InputError


@dataclass(frozen=True, eq=False)
class HostArray:
    name: str
    source: object
    """Keeps the memory alive."""
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """In bytes."""
    dtype: str
    element_size: int
    is_writable: bool

    @classmethod
    def of(cls, name: str, value: Any) -> Self:
        if isinstance(value, np.ndarray):
            if value.dtype.hasobject or not value.dtype.isnative:
                raise InputError(f"`{name}` has the dtype {value.dtype}, but a kernel needs little-endian numbers")
            dtype, size = value.dtype.name, value.itemsize
            return cls(name, value, value.ctypes.data, value.shape, value.strides, dtype, size, value.flags.writeable)
        if not is_array(value):
            raise InputError(f"`{name}` must be a NumPy array or a CPU tensor, not a {type(value).__name__}")
        if value.device.type != "cpu":
            raise InputError(f"`{name}` is on the device {value.device}, but the simulator works on CPU tensors")
        dtype, size = str(value.dtype).removeprefix("torch."), value.element_size()
        strides = tuple(stride * size for stride in value.stride())
        return cls(name, value, value.data_ptr(), tuple(value.shape), strides, dtype, size, is_writable=True)

    @property
    def extent(self) -> range:
        """The addresses from its lowest byte to its highest."""
        if 0 in self.shape:
            return range(self.address, self.address)
        reaches = [(length - 1) * stride for length, stride in zip(self.shape, self.strides, strict=True)]
        below, above = sum(min(reach, 0) for reach in reaches), sum(max(reach, 0) for reach in reaches)
        return range(self.address + below, self.address + above + self.element_size)

    def overlaps(self, extent: range) -> bool:
        return max(self.extent.start, extent.start) < min(self.extent.stop, extent.stop)


def is_array(value: object) -> bool:
    tensor_attributes = ("data_ptr", "device", "element_size", "shape", "stride")
    return isinstance(value, np.ndarray) or all(hasattr(value, name) for name in tensor_attributes)


def owner_of(array: Any) -> Any:
    """The array that a view was taken from, or else the array itself."""
    if not isinstance(array, np.ndarray):
        base = getattr(array, "_base", None)
        return array if base is None else base
    while isinstance(array.base, np.ndarray):
        array = array.base
    return array


def bytes_at(extent: range) -> NDArray[np.uint8]:
    """The caller must hold the arrays that these addresses belong to."""
    if not extent:
        return np.empty(0, np.uint8)
    interface = {"version": 3, "typestr": "|u1", "shape": (len(extent),), "data": (extent.start, False)}
    return np.asarray(SimpleNamespace(__array_interface__=interface))
