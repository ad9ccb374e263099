"""The targets, the assembler, the disassembler and the lowering of LLVM IR."""

from collections.abc import Mapping
from dataclasses import dataclass

from . import _native


@dataclass(frozen=True)
class Target:
    name: str
    wave_size: int
    """Lanes of a wave, unless a kernel asks for the other size."""
    lds_bytes: int
    """The most LDS that a workgroup can have."""


TARGETS: Mapping[str, Target] = {name: Target(name, *facts) for name, *facts in _native.targets()}


def assemble(text: str, target: str | None = None, *, name: str = "<assembly>") -> bytes:
    """Builds a code object. `target` is needed where the text has no `.amdgcn_target`. Errors call the text `name`."""
    return _native.assemble(name, text, target)


def disassemble(code_object: bytes) -> str:
    """Prints a whole assembly file, which `assemble` builds again."""
    return _native.disassemble(code_object)


def lower(ir: str, target: str | None = None, *, name: str = "<ir>") -> str:
    """Turns LLVM IR into assembly. `target` is needed where the functions have no `"target-cpu"`."""
    return _native.lower(name, ir, target)
