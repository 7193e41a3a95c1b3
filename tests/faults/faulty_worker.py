"""The real worker, with a fault planted in it: `python -m tests.faults.faulty_worker FAULT`.

POINT:SIGNAL   signals itself, once, when a batch that holds the word TRIGGER reaches that point
poison         the analyzer raises on any message that holds TRIGGER
broken:FILE    the analyzer raises on everything while FILE exists
hang           the analyzer never returns from a batch that holds TRIGGER
fatal          the process is killed by any message that holds TRIGGER
greedy         the analyzer runs out of memory on any message that holds TRIGGER
stuck          send_offsets_to_transaction never returns, once, for a batch that holds TRIGGER
gate:FILE      if FILE exists at a commit of records, renames it to FILE.reached, and waits for that to go. The commit
               then fails if FILE.fail exists. Makes FILE.analysed once a message that holds TRIGGER has been analysed
torn:HOW       the batch that holds TRIGGER is committed in only some partitions. HOW is `ahead` if its offsets are
               among them and `behind` if not, and ends with `-kill` if the process then dies
"""

import os
import signal
import sys
import threading
import time
from pathlib import Path

import confluent_kafka

from sentistream.analyzer import Analyzer
from sentistream.cli.main import main
from sentistream.kafka import producer
from sentistream.kafka.partitioning import partition_of
from sentistream.knowledge.counts.store import Store

fault, _, detail = sys.argv[1].partition(":")
analyze, fold = Analyzer.analyze, Store.fold
triggered, fired = threading.Event(), threading.Event()
TIMED_OUT = confluent_kafka.KafkaException(confluent_kafka.KafkaError(confluent_kafka.KafkaError._TIMED_OUT))


def is_due(point):
    if due := point == fault and triggered.is_set() and not fired.is_set():
        fired.set()
    return due


def reach(point):
    if is_due(point):
        # To this thread, which then goes no further until the signal has had its effect.
        signal.pthread_kill(threading.get_ident(), signal.Signals[detail])


def faulty_analyze(self, messages):
    messages = list(messages)
    if fault == "broken" and os.path.exists(detail):
        raise RuntimeError("broken")
    for message in messages:
        if "TRIGGER" in (message.text or ""):
            triggered.set()
            if fault == "poison":
                raise ValueError(f"cannot stand {message.text}")
            if fault == "fatal":
                os.kill(os.getpid(), signal.SIGKILL)
            if fault == "greedy":
                bytearray(1 << 60)
            if fault == "hang":
                threading.Event().wait()
    results = analyze(self, messages)
    reach("analysed")
    if fault == "gate" and triggered.is_set():
        Path(f"{detail}.analysed").touch()
    return results


def faulty_fold(self, checkpoint, records, *rest):
    is_the_batch = any(b"TRIGGER" in (value or b"") for _, value in records)
    if is_the_batch:
        reach("before-fold")
    fold(self, checkpoint, records, *rest)
    if is_the_batch:
        reach("after-fold")


class FaultyProducer(confluent_kafka.Producer):
    def begin_transaction(self):
        self.sent, self.offsets = [], None
        super().begin_transaction()

    def produce(self, *arguments, **options):
        self.sent.append((arguments, options))
        super().produce(*arguments, **options)

    def send_offsets_to_transaction(self, *arguments):
        if is_due("stuck"):
            threading.Event().wait()
        self.offsets = arguments
        super().send_offsets_to_transaction(*arguments)
        reach("offsets-sent")

    def commit_transaction(self, *arguments):
        if not self.offsets and any(topic.endswith("results") for (topic, *_), _ in self.sent):
            print("results without offsets, so with no check of their owner", file=sys.stderr, flush=True)
        if fault == "gate" and self.sent and os.path.exists(detail):
            reached = Path(detail).rename(f"{detail}.reached")
            while reached.exists():
                time.sleep(0.01)
            if os.path.exists(f"{detail}.fail"):
                raise TIMED_OUT
        # The batch before it may be committed after it has been analysed.
        if not any(b"TRIGGER" in (value or b"") for (_, value, *_), _ in self.sent):
            return super().commit_transaction(*arguments)
        reach("produced")
        if is_due("torn"):
            self.tear()
        super().commit_transaction(*arguments)
        reach("committed")

    def tear(self):
        super().abort_transaction(10)
        super().begin_transaction()
        for (topic, value, key, *rest), options in self.sent:
            is_letter = topic.endswith("dead-letters")
            if detail.startswith("behind") if is_letter else partition_of(key, 4) % 2:
                super().produce(topic, value, key, *rest, **options)
        if detail.startswith("ahead"):
            super().send_offsets_to_transaction(*self.offsets)
        super().commit_transaction(10)
        if detail.endswith("kill"):
            os.kill(os.getpid(), signal.SIGKILL)
        raise TIMED_OUT


Analyzer.analyze, Store.fold, producer.Producer = faulty_analyze, faulty_fold, FaultyProducer
sys.exit(main(["worker"]))
