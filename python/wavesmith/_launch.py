"""One launch, from its arguments to its report. Triton's launches and direct ones both end here."""

import shlex
import sys
import threading
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from . import _exec
from ._arguments import Argument, Value
from ._memory import Buffer, Memory
from ._options import Options
from ._report import Finding, KernelError, KernelWarning, Report, Run, TrapError
from ._save import save
from ._suppressions import add_to_baseline, count_uses
from ._watchers import watchers

if TYPE_CHECKING:
    from ._program import Kernel

Sizes: TypeAlias = tuple[int, int, int]

_views_lock = threading.RLock()
"""The checker undoes a run by whole pages, which would also undo another thread's launch on a neighbouring view."""


@dataclass(slots=True)
class Launch:
    """The native module reads these attributes."""

    kernel: str
    grid: Sizes
    block: Sizes
    cluster: Sizes | None
    dynamic_lds: int
    buffers: list[Buffer]
    arguments: list[Argument]
    html: bool = False
    statistics: bool = False


def launch(
    kernel: "Kernel",
    values: Sequence[Value],
    *,
    grid: Sizes,
    block: Sizes,
    cluster: Sizes | None,
    dynamic_lds: int,
    options: Options,
    help_for: Callable[[Finding], str | None] | None = None,
) -> Run:
    """`help_for` puts a finding's help into the words of the kernel's language."""
    __tracebackhide__ = True
    memory = Memory(values)
    request = Launch(kernel.name, grid, block, cluster, dynamic_lds, memory.buffers, list(map(memory.argument, values)))
    for watcher in watchers:
        request.html |= watcher.html
        request.statistics |= watcher.statistics
    folder = None
    if (parent := _exec.SAVE if options.save is None else options.save) is not None:
        folder = save(parent, kernel.program, replace(request, buffers=memory.needed_buffers()))
    if memory.has_views:
        with _views_lock:
            outcome = kernel.program._loaded.run(request, options)
    else:
        outcome = kernel.program._loaded.run(request, options)
    memory.write_back()
    run = Run(kernel.name, kernel.program.target, outcome, options.findings)
    if help_for and not outcome.is_quiet and run.report.findings:
        for index, finding in enumerate(run.report.findings):
            outcome.set_help(index, help_for(finding))
        run = replace(run)
    for watcher in tuple(watchers):
        watcher.see(run)
    findings = () if outcome.is_quiet else run.report.findings
    excused = [n for n, it in enumerate(findings) if any(watcher.excuses(run.kernel, it) for watcher in watchers)]
    if _exec.SETTINGS:
        is_new = outcome.tell_exec(excused)
        if folder and options.save is None:
            folder = _exec.keep_if(is_new, folder)
    if not outcome.is_quiet:
        _tell(run.report, [it for n, it in enumerate(findings) if n not in excused], options, folder)
    return run


def _tell(report: Report, findings: list[Finding], options: Options, saved: Path | None) -> None:
    __tracebackhide__ = True
    if options.suppressions is not None:
        count_uses(report)
    if options.baseline is not None:
        add_to_baseline(options.baseline, report)
    sys.stdout.write(report.stdout)
    sys.stderr.write(report.stderr)
    for note in report.notes:
        if note.kind == "miscompile":
            message = f"wavesmith found a miscompile in `{report.kernel}`: {note.message}"
            warnings.warn(message, RuntimeWarning, stacklevel=4)
    if findings and options.findings == "raise":
        error = (TrapError if any(it.kind == "trap" for it in findings) else KernelError)(report)
        if saved:
            file = shlex.quote(str(saved / "launch.yaml"))
            error.add_note(f"To replay it: wavesmith run {file} --seed {report.seed}")
        raise error
    for finding in findings if options.findings == "warn" else ():
        message = f"{finding.kind} in `{report.kernel}` at {' and '.join(finding.places)}: {finding.message}"
        warnings.warn(message, KernelWarning, stacklevel=4)
    if options.advice and report.notes and not _exec.SETTINGS:
        print(report, file=sys.stderr)
