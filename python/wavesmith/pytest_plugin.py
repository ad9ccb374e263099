"""Runs a pytest suite on simulated targets, and sums up what its launches found.

The choices travel as environment variables, so they reach the processes that a test starts too.
"""

import json
import os
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import pytest

from ._activation import activate, forget_compiled_functions
from ._native import InputError, finding_kinds
from ._options import AUTOTUNE_VARIABLE, TARGET_VARIABLE, chosen_target, count_of_configurations, target_named
from ._options import variable_of as variable
from ._report import Finding, Run
from ._suite import Suite, Tally
from ._watchers import Watcher, watchers

_VARIABLES = {"schedules": variable("schedules"), "findings": variable("findings"), "autotune": AUTOTUNE_VARIABLE}
_VERDICTS = {"raise": "raised", "warn": "warned", "report": "reported"}
_MARKERS = (
    "wavesmith_targets(*names): run only on these simulated targets",
    "wavesmith_expect(kind, kernel='*'): such a finding does not raise, and the test fails without one",
    "wavesmith_allow(kind, kernel='*'): such a finding does not raise",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("wavesmith", "simulated AMD GPUs").addoption
    add(
        "--wavesmith-target",
        action="append",
        default=[],
        type=str.lower,
        metavar="TARGET",
        help="run Triton's launches on this simulated target; repeat it to run each test on several",
    )
    add("--wavesmith-schedules", type=int, metavar="N", help="run each launch under N seeds")
    add("--wavesmith-findings", choices=["raise", "warn"], help="whether a finding fails its test, or only warns")
    add("--wavesmith-autotune", metavar="first|N|all", help="how many configurations the autotuner tries")
    add("--wavesmith-report", type=Path, metavar="FILE", help="write the launches and the findings as JSON")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Comes before the first conftest.py, which may import Triton or ask for its target."""
    _apply(early_config, early_config.known_args_namespace)


def _apply(config: pytest.Config, chosen: Any) -> None:
    try:
        for target in chosen.wavesmith_target:
            target_named(target, "--wavesmith-target")
        count_of_configurations(chosen.wavesmith_autotune or "all", "--wavesmith-autotune")
    except InputError as error:
        raise pytest.UsageError(error) from None
    if chosen.wavesmith_schedules is not None and chosen.wavesmith_schedules < 1:
        raise pytest.UsageError("--wavesmith-schedules must be at least 1")
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    if chosen.wavesmith_target:
        patch.setenv(TARGET_VARIABLE, chosen.wavesmith_target[0])
    for option, name in _VARIABLES.items():
        if (value := getattr(chosen, f"wavesmith_{option}")) is not None:
            patch.setenv(name, str(value))
    activate()


def pytest_configure(config: pytest.Config) -> None:
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)
    watcher = _TestWatcher()
    watchers.append(watcher)
    config.add_cleanup(lambda: watchers.remove(watcher))
    config.pluginmanager.register(watcher)
    # A worker of pytest-xdist gets its options only now.
    if hasattr(config, "workerinput"):
        _apply(config, config.option)
    else:
        config.pluginmanager.register(_Summary(config))


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if targets := list(dict.fromkeys(metafunc.config.option.wavesmith_target)):
        metafunc.parametrize("wavesmith_target", targets, indirect=True)


@pytest.fixture(autouse=True)
def wavesmith_target(request: pytest.FixtureRequest) -> Iterator[str | None]:
    """The simulated target that this test runs on, if any."""
    with pytest.MonkeyPatch.context() as patch:
        if hasattr(request, "param"):
            patch.setenv(TARGET_VARIABLE, request.param)
            if len(set(request.config.option.wavesmith_target)) > 1:
                forget_compiled_functions()
        target, marker = chosen_target(), request.node.get_closest_marker("wavesmith_targets")
        if target and marker and target not in marker.args:
            pytest.skip(f"not for {target}")
        yield target or None


@dataclass
class _Excuse:
    verdict: str
    kind: str
    kernel: str = "*"
    is_met: bool = False

    def __post_init__(self) -> None:
        if self.kind not in (kinds := finding_kinds()):
            raise InputError(f"a marker names the kind {self.kind!r}, but the kinds are {', '.join(kinds)}")

    def covers(self, kernel: str, finding: Finding) -> bool:
        return finding.kind == self.kind and fnmatchcase(kernel, self.kernel)


class _TestWatcher(Watcher):
    """Works where the tests run. What they launch travels with their reports, as xdist sends those on."""

    def __init__(self) -> None:
        self._tally = Tally()
        self._excuses: list[_Excuse] = []

    def see(self, run: Run) -> None:
        findings = () if run.outcome.is_quiet else run.report.findings
        self._tally.add(run, [self._verdict(run, finding) for finding in findings])

    def _verdict(self, run: Run, finding: Finding) -> str:
        covering = [excuse for excuse in self._excuses if excuse.covers(run.kernel, finding)]
        for excuse in covering:
            excuse.is_met = True
        return covering[0].verdict if covering else _VERDICTS[run.findings]

    def excuses(self, kernel: str, finding: Finding) -> bool:
        return any(excuse.covers(kernel, finding) for excuse in self._excuses)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        self._excuses = []
        yield
        self._excuses = [
            _Excuse(verdict, *marker.args, **marker.kwargs)
            for name, verdict in (("wavesmith_expect", "expected"), ("wavesmith_allow", "allowed"))
            for marker in item.iter_markers(name)
        ]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self) -> Generator[None]:
        __tracebackhide__ = True
        yield
        for excuse in self._excuses:
            # Without a target, the suite runs on a real GPU.
            if excuse.verdict == "expected" and not excuse.is_met and (chosen_target() or self._tally.launches):
                pytest.fail(f"no launch had the expected `{excuse.kind}` finding", pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self) -> Generator[None, Any, Any]:
        report = yield
        if self._tally.launches:
            report.wavesmith, self._tally = self._tally.data(), Tally()
        return report


class _Summary:
    def __init__(self, config: pytest.Config) -> None:
        self._suite, self._file = Suite(), config.option.wavesmith_report
        if self._file:
            self._file = config.invocation_params.dir / self._file
            if self._file.is_dir() or not self._file.parent.is_dir():
                raise pytest.UsageError(f"--wavesmith-report needs a file in a folder that exists, not {self._file}")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if data := getattr(report, "wavesmith", None):
            self._suite.add(report.nodeid, data)
        if report.when == "call" and report.passed:
            self._suite.passed.append(report.nodeid)

    def pytest_sessionfinish(self) -> None:
        if self._file:
            staged = self._file.with_name(f".{self._file.name}.{os.getpid()}")
            staged.write_text(json.dumps(self._suite.as_json(), indent=1) + "\n", encoding="utf-8")
            staged.replace(self._file)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if (chosen_target() or self._suite.launching) and not terminalreporter.config.option.collectonly:
            terminalreporter.section("wavesmith")
            for line in self._suite.lines(is_verbose=terminalreporter.verbosity > 0):
                terminalreporter.line(line, yellow=line.startswith("warn"), red=line.startswith("raised"))
