"""Commits analysed batches on a thread of its own, so that the next is analysed while the broker answers."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from sentistream.kafka.consumer import BATCH_BYTES, BATCH_RECORDS, Fetched
from sentistream.worker.scoring import Outcome

# Analysing in a few parts costs little more than at once, and the last part misses the next commit by little.
_PARTS_A_COMMIT = 3
_LONGEST_LINGER = 0.02


@dataclass
class AnalysedBatch:
    fetched: Fetched
    outcome: Outcome
    generation: object
    """The group's when it was fetched, so that it cannot be committed under a later assignment."""
    started: float

    def extend(self, later: "AnalysedBatch") -> None:
        self.fetched.extend(later.fetched)
        self.outcome.answers += later.outcome.answers
        self.outcome.refusals += later.outcome.refusals


class Committer:
    """One commit at a time, in order. Batches that arrive meanwhile are joined into the next.

    Its methods are for one thread. After a commit has failed there is no other, and they raise its error.
    """

    def __init__(self, commit: Callable[[AnalysedBatch], None]) -> None:
        self._commit = commit
        self._changed = threading.Condition()
        self._waiting: AnalysedBatch | None = None
        self._is_busy = self._is_closed = False
        self._failure: Exception | None = None
        self._commit_seconds = 0.0
        self.commits = 0
        self._thread = threading.Thread(target=self._run, name="committer", daemon=True)
        self._thread.start()

    @property
    def is_idle(self) -> bool:
        """Everything has been committed. It stays so until the next `submit`."""
        with self._changed:
            self._await(lambda: True)
            return not self._is_busy

    @property
    def linger(self) -> float:
        """How long to gather records that could not be committed just now anyway."""
        return min(self._commit_seconds / _PARTS_A_COMMIT, _LONGEST_LINGER) if self._is_busy else 0

    def await_capacity(self) -> int:
        """How many more records the next commit takes, once that is enough to be worth analysing."""
        with self._changed:
            self._await(lambda: self._capacity() >= BATCH_RECORDS // 2)
            return self._capacity()

    def submit(self, batch: AnalysedBatch) -> None:
        """All that it has not yet committed must be of one generation."""
        with self._changed:
            self._await(lambda: True)
            if self._waiting:
                self._waiting.extend(batch)
            else:
                self._waiting = batch
            self._is_busy = True
            self._changed.notify()

    def drain(self) -> None:
        with self._changed:
            self._await(lambda: not self._is_busy)

    def close(self) -> None:
        """Let a commit that has begun end, and drop what waits."""
        with self._changed:
            self._is_closed = True
            self._changed.notify()
        self._thread.join()

    def _capacity(self) -> int:
        fetched = self._waiting.fetched if self._waiting else Fetched()
        return BATCH_RECORDS - len(fetched.records) if fetched.size < BATCH_BYTES else 0

    def _await(self, is_so: Callable[[], bool]) -> None:
        self._changed.wait_for(lambda: self._failure or is_so())
        if self._failure:
            raise self._failure

    def _run(self) -> None:
        try:
            while self._commit_next():
                pass
        except Exception as error:
            with self._changed:
                self._failure = error
                self._changed.notify()

    def _commit_next(self) -> bool:
        with self._changed:
            self._is_busy = self._waiting is not None
            self._changed.notify()
            self._changed.wait_for(lambda: self._waiting or self._is_closed)
            batch, self._waiting = self._waiting, None
            self._changed.notify()
        if self._is_closed or not batch:
            return False
        started = time.monotonic()
        self._commit(batch)
        self._commit_seconds = time.monotonic() - started
        self.commits += 1
        return True
