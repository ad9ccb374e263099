"""Runs a pytest suite on simulated targets.

The choices travel as environment variables, so they reach the processes that a test starts too.
"""

from collections.abc import Iterator

import pytest

from ._options import TARGET_VARIABLE, chosen_target, variable_of
from ._toolchain import TARGETS


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("wavesmith", "simulated AMD GPUs")
    group.addoption(
        "--wavesmith-target",
        action="append",
        default=[],
        type=str.lower,
        choices=list(TARGETS),
        metavar="TARGET",
        help="run Triton's launches on this simulated target; repeat it to run each test on several",
    )
    group.addoption("--wavesmith-schedules", type=int, metavar="N", help="run each launch under N seeds")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Comes before the first conftest.py, which may import Triton or ask for its target."""
    chosen = early_config.known_args_namespace
    patch = pytest.MonkeyPatch()
    early_config.add_cleanup(patch.undo)
    if chosen.wavesmith_target:
        patch.setenv(TARGET_VARIABLE, chosen.wavesmith_target[0])
    if chosen.wavesmith_schedules is not None:
        if chosen.wavesmith_schedules < 1:
            raise pytest.UsageError("--wavesmith-schedules must be at least 1")
        patch.setenv(variable_of("schedules"), str(chosen.wavesmith_schedules))


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "wavesmith_targets(*names): run only on these simulated targets")
    # A worker of pytest-xdist gets its options only now.
    if hasattr(config, "workerinput"):
        config.known_args_namespace.wavesmith_target = config.option.wavesmith_target
        config.known_args_namespace.wavesmith_schedules = config.option.wavesmith_schedules
        pytest_load_initial_conftests(config)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if targets := list(dict.fromkeys(metafunc.config.option.wavesmith_target)):
        metafunc.parametrize("wavesmith_target", targets, indirect=True)


@pytest.fixture(autouse=True)
def wavesmith_target(request: pytest.FixtureRequest) -> Iterator[str | None]:
    """The simulated target that this test runs on, if any."""
    with pytest.MonkeyPatch.context() as patch:
        if hasattr(request, "param"):
            patch.setenv(TARGET_VARIABLE, request.param)
        target, marker = chosen_target(), request.node.get_closest_marker("wavesmith_targets")
        if target and marker and target not in marker.args:
            pytest.skip(f"not for {target}")
        yield target or None
