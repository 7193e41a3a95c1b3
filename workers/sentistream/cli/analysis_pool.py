"""Analyses a large file on several cores. This process reads and writes, and others analyse and encode."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import cache
from threading import Thread
from typing import TYPE_CHECKING, Any

from sentistream.cli.analysis_settings import AnalysisSettings
from sentistream.errors import SentistreamError
from sentistream.files.reader import Reader
from sentistream.files.writers import Results, Write
from sentistream.messages import Message, decode_batch, encode_json

if TYPE_CHECKING:
    from concurrent.futures import Future

# Fewer rows are done before other processes have repaid their start.
LARGE_FILE_ROWS = 15_000
# One reader cannot feed more.
_USUAL_MAX_JOBS = 6
# A forked process finds its parent's here, and shares the loaded models with it.
analyzer_for = cache(AnalysisSettings.analyzer)


def analyze_in_order(
    reader: Reader, batches: Iterator[list[Message]], settings: AnalysisSettings, write: Write, jobs: int | None
) -> None:
    from sentistream.text.kernels import MOST_INTERPRETED, compiled_marker, interpreted

    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    jobs = jobs or min(cores, _USUAL_MAX_JOBS)
    is_first_run = may_interpret = not ((marker := compiled_marker()) and marker.exists())
    # The first batch is always analysed here, since it loads the models and the kernels.
    for batch in batches:
        may_interpret = may_interpret and len(encode_json(batch)) <= MOST_INTERPRETED
        with interpreted() if may_interpret else nullcontext():
            write(analyzer_for(settings).analyze(batch))
        if jobs > 1 and reader.expected_rows > LARGE_FILE_ROWS:
            if is_first_run:
                # Or each process would compile for itself whatever the first batch lacked.
                analyzer_for(settings).warm_up()
            _analyze_in_pool(reader, batches, settings, write, jobs)


def _analyze_in_pool(
    reader: Reader, batches: Iterator[list[Message]], settings: AnalysisSettings, write: Write, jobs: int
) -> None:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # A collection in a child would otherwise copy every page that has an object on it.
    gc.freeze()
    pool = ProcessPoolExecutor(jobs, get_context("fork" if sys.platform == "linux" else None), _follow_parent)
    pending: deque[Future[Any]] = deque()
    try:
        try:
            for batch in batches:
                pending.append(pool.submit(_analyzed, settings, write.encode, encode_json(batch)))
                while pending and (len(pending) > 3 * jobs or pending[0].done() or reader.pauses(0)):
                    write.emit(pending.popleft().result())
        except SentistreamError:
            # The rows before a break in the file still get their results.
            _drain(pending, write)
            raise
        _drain(pending, write)
    except BrokenProcessPool:
        raise SentistreamError("an analysing process was killed, perhaps for memory: try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _drain(pending: "deque[Future[Any]]", write: Write) -> None:
    while pending:
        write.emit(pending.popleft().result())


def _analyzed(settings: AnalysisSettings, encode: Callable[[Results], Any], batch: bytes) -> Any:
    return encode(analyzer_for(settings).analyze(decode_batch(batch)))


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle, and a parent that is killed cannot shut the pool down."""
    from multiprocessing import parent_process

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=exit_with_parent, daemon=True).start()
