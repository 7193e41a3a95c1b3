"""Commits that take effect in only some partitions."""

import os
import signal
import time
from contextlib import closing
from dataclasses import replace

import pytest

from sentistream.kafka.connection import connect
from tests.rig import Rig
from tests.servers import KafkaCluster, eventually, own_topics

SLOW = pytest.mark.chaos
TRIALS = int(os.environ.get("TORN_TRIALS", "6"))


@pytest.mark.parametrize(
    "how", ["ahead", "behind", pytest.param("ahead-kill", marks=SLOW), pytest.param("behind-kill", marks=SLOW)]
)
def test_a_torn_commit_loses_and_repeats_nothing(rig, how):
    rig.send(rig.message("a", text="TRIGGER"), rig.refused(b"junk", b'["site","a"]'), *rig.traffic(1500, "r"))
    worker = rig.start_worker(f"torn:{how}")
    if how.endswith("kill"):
        assert worker.process.wait(120) == -signal.SIGKILL
        rig.load(500)
        worker = rig.start_worker()
    eventually(lambda: "a torn commit" in worker.log.read_text())
    rig.check_promise()
    assert bool(worker.metric("sentistream_repaired_total")) == how.startswith("ahead")
    assert "no check of their owner" not in worker.log.read_text()


@SLOW
def test_a_call_that_never_returns_is_given_up(rig):
    worker = rig.start_worker("stuck").ready()
    rig.send(rig.message("a", text="TRIGGER"))
    rig.load(500)
    rig.check_promise()
    assert "no answer" in worker.log.read_text()


def let_it_mark_only_the_others(cluster, coordinator, kafka):
    """Until it is missed, a restarted coordinator acts on its decision, but cannot reach its own partitions."""
    others = [broker for broker in cluster.brokers if broker is not coordinator]

    def written():
        return sum(path.stat().st_size for one in others for path in one.folder.glob(f"data/{kafka.results}-*/*.log"))

    before = written()
    coordinator.launch(wait=False)
    eventually(lambda: written() > before, 120)
    coordinator.kill()
    with closing(connect(replace(kafka, bootstrap=others[0].address))) as asker:
        eventually(lambda: len(asker.live_brokers()) == 2, 120)


@SLOW
@pytest.mark.timeout(300 + 240 * TRIALS)
def test_the_coordinator_dies_with_a_decision_that_no_follower_has(tmp_path_factory, redis_url, tmp_path):
    gate, reached = tmp_path / "gate", tmp_path / "gate.reached"
    # Commits tear only if the coordinator is back before it is missed, which on a busy machine takes over 9 s.
    settings = ["transaction.state.log.num.partitions=1", "broker.session.timeout.ms=30000"]
    with (
        KafkaCluster(tmp_path_factory.mktemp("kafka"), *settings) as cluster,
        Rig(own_topics(cluster.address, partitions=6), redis_url, tmp_path) as rig,
    ):
        worker = rig.start_worker(f"gate:{gate}")
        repairs = torn = 0
        for trial in range(TRIALS):
            worker.ready()
            # Only a commit in many partitions can tear, so a small one is held until all the records are there.
            gate.touch()
            rig.send(rig.message("first"))
            eventually(reached.exists, 120)
            rig.load(400)
            gate.touch()
            reached.unlink()
            eventually(reached.exists, 120)
            coordinator = cluster.leader("__transaction_state")
            followers = [broker.process for broker in cluster.brokers if broker is not coordinator]
            for process in followers:
                process.send_signal(signal.SIGSTOP)
            # Their last fetches must run out first, or the decision would reach their sockets.
            time.sleep(0.7)
            (decisions,) = coordinator.folder.glob("data/__transaction_state-0/*.log")
            size = decisions.stat().st_size
            reached.unlink()
            eventually(lambda decisions=decisions, size=size: decisions.stat().st_size > size)
            coordinator.kill()
            if trial % 2:
                worker.process.kill()
            for process in followers:
                process.send_signal(signal.SIGCONT)
            let_it_mark_only_the_others(cluster, coordinator, rig.kafka)
            coordinator.launch()
            if trial % 2:
                worker = rig.start_worker(f"gate:{gate}")
            cluster.await_whole()
            standing = rig.check_outcomes(240)
            earlier, repairs = repairs, sum(one.log.read_text().count("a torn commit") for one in rig.workers)
            torn += repairs > earlier
        rig.check_knowledge(standing)
        rig.run("audit")
    log = "".join(worker.log.read_text() for worker in rig.workers)
    assert "starts again" not in log and "from the start" not in log
    mended = {words: log.count(words) for words in ("had lost", "without offsets", "left hanging")}
    print(f"{torn} of {TRIALS} commits were torn:", mended)
