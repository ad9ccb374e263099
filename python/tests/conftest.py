import inspect
import os
import subprocess
import sys

import numpy as np
import pytest

# Before Triton is imported, as for a script. `--wavesmith-target` overrides it.
os.environ.setdefault("WAVESMITH_TARGET", "gfx942")
os.environ.setdefault("TRITON_DEFAULT_FP_FUSION", "1")


@pytest.fixture
def eighths():
    """Makes arrays of small multiples of 1/8, whose products add up exactly in any order."""
    random = np.random.default_rng(0)
    return lambda *shape, dtype=np.float32: (random.integers(-16, 17, shape) / 8).astype(dtype)


@pytest.fixture
def line_of():
    """Gives `file.py:line` for the line of a Triton kernel that holds some text."""

    def find(kernel, text):
        lines, first = inspect.getsourcelines(kernel.fn)
        (offset,) = [offset for offset, line in enumerate(lines) if text in line]
        return f"{os.path.basename(kernel.fn.__code__.co_filename)}:{first + offset}"

    return find


@pytest.fixture
def python():
    """Runs the interpreter with some more environment variables."""

    def run(*arguments, **variables):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=120)

    return run
