"""CPU time and memory of processes, on Linux."""

import ctypes
import multiprocessing
import os
import re
import resource
import subprocess
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

ROUNDS = 3


def cpu_seconds(pid: int) -> float:
    """User and system time of all of a process's threads. /proc has it only to a hundredth of a second."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def megabytes(pid: int, *, peak: bool = False) -> float:
    """Resident memory, in millions of bytes."""
    (kibibytes,) = re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6


def cpu_seconds_to_run(command: Sequence[str], environment: dict[str, str]) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def in_fresh_process(function: Callable[..., T], *arguments: Any) -> T:
    """So that no cache holds anything from an earlier measurement."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
