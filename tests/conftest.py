"""Fixtures for real servers. SENTISTREAM_TEST_KAFKA names a running broker to use instead of starting one."""

import os
import signal

import pytest
import redis

from sentistream.demo.servers import embedded_broker
from tests.rig import Rig
from tests.servers import KafkaServer, PostgresServer, RedisServer, own_topics


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"no test may be skipped in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_url(shared_redis):
    """An empty database."""
    with redis.Redis.from_url(shared_redis.url) as client:
        client.flushall()
    return shared_redis.url


@pytest.fixture
def redis_server(tmp_path_factory):
    """A Redis that the test may stop, start and spoil."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """Keeps the archives of the tests' dashboards out of the user's own folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(folder := tmp_path_factory.mktemp("data")))
        yield folder


@pytest.fixture(autouse=True)
def forked_workers(monkeypatch):
    """A test of a worker's start or memory sets it back on its own rig."""
    monkeypatch.setattr(Rig, "forks", True)


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer("-c", "fsync=off") as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/archive.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def apache_address(tmp_path_factory):
    if address := os.environ.get("SENTISTREAM_TEST_KAFKA"):
        yield address
        return
    with KafkaServer(tmp_path_factory.mktemp("kafka"), "log.cleaner.backoff.ms=500") as server:
        yield server.address


@pytest.fixture
def apache_kafka(apache_address):
    return own_topics(apache_address)


@pytest.fixture
def embedded_kafka():
    with embedded_broker() as address:
        yield own_topics(address)


@pytest.fixture(params=["embedded_kafka", "apache_kafka"])
def any_kafka(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def rig(apache_kafka, redis_server, tmp_path):
    """Workers on Apache Kafka and a Redis of their own."""
    with Rig(apache_kafka, redis_server.url, tmp_path) as rig:
        yield rig
