"""Lays a launch's arrays out as the simulator's buffers.

A buffer is the memory of an array, from its lowest byte to its highest, or of several arrays that overlap. The kernel
works on that memory in place, but sees it at an address of the simulator's own.
"""

import re
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import Argument, Descriptor, Pointer, Scalar, Struct, Value, leaves
from ._arrays import HostArray, bytes_at, owner_of
from ._native import InputError, memory_address

_ALIGNMENT = 16
"""Compilers specialise code on whether an address is a multiple of this."""
_MAX_NAME_LENGTH = 30
_TABLE_DTYPES = ("int64", "uint64")

_registered: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()


def register(*arrays: object) -> None:
    """Lets kernels reach these arrays, or the arrays that they are views of, for as long as those live.

    An address of theirs, from `data_ptr()` or `ctypes.data`, then works as a 64-bit integer argument and as an
    element of an array of 64-bit integers.
    """
    for number, array in enumerate(arrays, 1):
        owner = owner_of(HostArray.of(f"array {number}", array).source)
        _registered[id(owner)] = owner


@dataclass(frozen=True, eq=False)
class Buffer:
    name: str
    arrays: list[HostArray]
    """The one that it is named after comes first."""
    extent: range
    address: int
    """Of its first byte, in the simulator."""
    contents: NDArray[np.uint8]
    """The host's own bytes, or a copy if any of them are read-only."""

    @property
    def element_size(self) -> int:
        return self.arrays[0].element_size

    def write_back(self) -> None:
        if all(array.is_writable for array in self.arrays):
            return
        for array in self.arrays:
            if array.is_writable:
                bytes_at(array.extent)[:] = self.contents[array.extent.start - self.extent.start :][: len(array.extent)]
        if not np.array_equal(self.contents, bytes_at(self.extent)):
            name = next(array.name for array in self.arrays if not array.is_writable)
            raise InputError(f"the kernel wrote to `{name}`, which is read-only")


class Memory:
    """The buffers that some arguments need."""

    def __init__(self, values: Sequence[Value]) -> None:
        passed = list(leaves(values))
        self._pointed_at = _reachable(passed)
        arrays = [leaf for leaf in passed if isinstance(leaf, HostArray)] + self._pointed_at
        self.buffers: list[Buffer] = []
        for group in _overlapping_groups(arrays):
            self._add_buffer(group)
        self._buffer_of = {array: buffer for buffer in self.buffers for array in buffer.arrays}

    def argument(self, value: Value) -> Argument:
        match value:
            case HostArray():
                buffer = self._buffer_of[value]
                return Pointer(buffer.name, value.address - buffer.extent.start)
            case Descriptor(array, encode):
                return encode(self._simulated(array, array.address))
            case Scalar():
                targets = (array for array in self._pointed_at if value.may_be_address and value.bits in array.extent)
                target = next(targets, None)
                return Scalar.of("u64", self._simulated(target, value.bits)) if target else value
            case _:
                return Struct([self.argument(field) for field in value])

    @contextmanager
    def lent(self) -> Iterator[None]:
        """Meanwhile the tables of pointers hold the simulator's addresses."""
        tables = [
            _words(array, buffer.contents, buffer.extent.start)
            for array, buffer in self._buffer_of.items()
            if self._pointed_at and _may_be_table(array)
        ]
        to_simulated = {
            address: self._simulated(target, address)
            for table in tables
            for target in self._pointed_at
            for address in table[_points_into(table, target)].tolist()
        }
        _replace(tables, to_simulated)
        try:
            yield
        finally:
            _replace(tables, {simulated: host for host, simulated in to_simulated.items()})
        for buffer in self.buffers:
            buffer.write_back()

    def _simulated(self, array: HostArray, address: int) -> int:
        buffer = self._buffer_of[array]
        return buffer.address + address - buffer.extent.start

    def _add_buffer(self, arrays: list[HostArray]) -> None:
        extent = _joint_extent(arrays)
        contents = bytes_at(extent) if all(array.is_writable for array in arrays) else bytes_at(extent).copy()
        address = memory_address(len(self.buffers))
        self.buffers.append(Buffer(self._new_name(arrays[0].name), arrays, extent, address, contents))

    def _new_name(self, wanted: str) -> str:
        """One that a launch file takes too."""
        stem = re.sub(r"\W+", "_", wanted).rstrip("_")[:_MAX_NAME_LENGTH] or "buffer"
        taken = {buffer.name.lower() for buffer in self.buffers}
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        return next(name for name in names if name.lower() not in taken)


def _joint_extent(arrays: list[HostArray]) -> range:
    """Buffers start aligned. One that would leave an array less aligned than on the host starts a little earlier."""
    start, stop = arrays[0].extent.start, max(array.extent.stop for array in arrays)
    if any((array.address - start) % _alignment(array) for array in arrays):
        start -= start % _ALIGNMENT
    return range(start, stop)


def _alignment(array: HostArray) -> int:
    """What the kernel may count on."""
    return _ALIGNMENT if array.address % _ALIGNMENT == 0 else min(array.element_size, _ALIGNMENT)


def _overlapping_groups(arrays: list[HostArray]) -> list[list[HostArray]]:
    """Each group is ordered by address. The groups keep the arguments' order, so that runs repeat exactly."""
    groups: list[list[HostArray]] = []
    for array in sorted((array for array in arrays if array.extent), key=lambda array: array.extent.start):
        group = [array]
        while groups and _joint_extent(group).start < _joint_extent(groups[-1]).stop:
            group = groups.pop() + group
        groups.append(group)
    groups += [[array] for array in arrays if not array.extent]
    position = {array: index for index, array in enumerate(arrays)}
    return sorted(groups, key=lambda group: min(map(position.__getitem__, group)))


def _reachable(passed: list[HostArray | Scalar]) -> list[HostArray]:
    """The registered arrays that the arguments overlap or point into, directly or through other tables."""
    others = [HostArray.of(f"registered_{number}", array) for number, array in enumerate(list(_registered.values()))]
    reached: list[HostArray] = []
    pending = list(passed)
    while pending and others:
        source = pending.pop()
        found = [array for array in others if _leads_to(source, array)]
        others = [array for array in others if array not in found]
        reached += found
        pending += found
    return reached


def _leads_to(source: HostArray | Scalar, target: HostArray) -> bool:
    if isinstance(source, Scalar):
        return source.may_be_address and source.bits in target.extent
    if (
        _may_be_table(source)
        and _points_into(_words(source, bytes_at(source.extent), source.extent.start), target).any()
    ):
        return True
    return source.overlaps(target.extent)


def _may_be_table(array: HostArray) -> bool:
    return array.dtype in _TABLE_DTYPES and bool(array.extent)


def _words(table: HostArray, contents: NDArray[np.uint8], start: int) -> NDArray[np.uint64]:
    """The table's elements within `contents`, which stand for the memory from the address `start` on."""
    return np.ndarray(table.shape or (1,), np.uint64, contents.data, table.address - start, table.strides or None)


def _points_into(words: NDArray[np.uint64], target: HostArray) -> NDArray[np.bool_]:
    return (words >= target.extent.start) & (words < target.extent.stop)


def _replace(tables: list[NDArray[np.uint64]], replacements: dict[int, int]) -> None:
    for table in tables:
        affected = np.isin(table, np.fromiter(replacements, np.uint64))
        table[affected] = [replacements[word] for word in table[affected].tolist()]
