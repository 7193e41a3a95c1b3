"""Analysis with no services: `Analyzer` and `analyze`, beside the analysis peers."""

import gc
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.figures import RATE, Figure
from benchmarks.meters import ROUNDS, cpu_seconds, in_fresh_process
from benchmarks.workloads import MIX, NAMES, Messages, Workloads, warm_up, write_lines
from sentistream.decoding import BLOCK_BYTES
from sentistream.processes import child_process
from tests.rig import SENTISTREAM, clean_environment

_MESSAGES, _WARM_UP = 5_000, 1_000


def ours() -> Any:
    from sentistream import Analyzer

    analyzer = Analyzer()
    analyzer.warm_up()
    return analyzer


def peers() -> Any:
    from benchmarks.peers.analysis import PeerAnalyzer

    return PeerAnalyzer()


def analyzer_rate(load: Callable[[], Any], messages: Messages, batch: int | None = None) -> float:
    """Messages per CPU-second, given `batch` at a call."""
    return len(messages) / in_fresh_process(_analyzer_seconds, load, messages, batch or len(messages))


def _analyzer_seconds(load: Callable[[], Any], messages: Messages, batch: int) -> float:
    analyzer = load()
    analyzer.analyze(warm_up(_WARM_UP))
    # Loading leaves a full collection due, which is a cost of starting.
    gc.collect()
    batches = [messages[start : start + batch] for start in range(0, len(messages), batch)]
    started = time.process_time()
    answers = sum(len(analyzer.analyze(one)) for one in batches)
    seconds = time.process_time() - started
    assert answers == len(messages)
    return seconds


def command_rate(messages: Messages, folder: Path) -> float:
    """Messages per CPU-second of `analyze FILE`, from its first result to its last."""
    path = folder / "analyze.jsonl"
    # Blank space fills the first block that is read, so that none of the timed messages is parsed with it.
    opening = write_lines(path, warm_up(_WARM_UP)).read_bytes().ljust(BLOCK_BYTES - 1) + b"\n"
    path.write_bytes(opening + write_lines(path, messages).read_bytes())
    command = [*SENTISTREAM, "analyze", str(path), "--format", "jsonl"]
    with child_process(command, env=clean_environment(), stdout=subprocess.PIPE) as process:
        assert process.stdout
        with process.stdout as output:
            # The warm-up batch's results overfill the pipe, so the command waits here until its clock has been read.
            unread = _WARM_UP + len(messages) - os.read(output.fileno(), 1).count(b"\n")
            started = cpu_seconds(process.pid)
            while unread:
                block = os.read(output.fileno(), 1 << 20)
                assert block, f"analyze ended {unread} results short"
                unread -= block.count(b"\n")
            return len(messages) / (cpu_seconds(process.pid) - started)


def analyzer_figure(workload: str) -> str:
    return f"`Analyzer`, {workload}"


def workloads(data: Workloads, folder: Path) -> Iterator[Figure]:
    for name in NAMES:
        messages = data.messages(name, _MESSAGES)
        rounds = [
            (analyzer_rate(ours, messages), command_rate(messages, folder), analyzer_rate(peers, messages))
            for _ in range(ROUNDS)
        ]
        analyzer, command, peer = map(median, zip(*rounds, strict=True))
        yield Figure(analyzer_figure(name), analyzer, RATE, peer)
        yield Figure(f"`analyze`, {name}", command, RATE, peer)


def batches(data: Workloads, _: Path) -> Iterator[Figure]:
    def rate(messages: Messages, batch: int | None = None) -> float:
        return median(analyzer_rate(ours, messages, batch) for _ in range(ROUNDS))

    usual, many = data.messages(MIX, _MESSAGES), data.messages(MIX, 100_000)
    yield Figure("`Analyzer`, mix, one message a call", 1000 / rate(usual[:2000], 1), "ms")
    yield Figure("`Analyzer`, mix, 100 a call", rate(usual, 100), RATE)
    yield Figure(f"`Analyzer`, mix, {len(many):,} in one call", analyzer_rate(ours, many), RATE)
    yield Figure("`Analyzer`, mix, texts ten times as long", rate(data.lengthened(_MESSAGES, 10)), RATE)
