"""The archive in PostgreSQL 13 or later, which several writers share."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from threading import Thread
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import ColumnElement, Connection, Select, TableClause, any_, create_engine, literal, literal_column
from sqlalchemy.dialects.postgresql import TSQUERY
from sqlalchemy.types import NullType

from sentistream.knowledge.archive import tables
from sentistream.knowledge.archive.database import ArchiveDatabase, ArchiveMisconfigured, ArchiveUnavailable, SqlRow
from sentistream.knowledge.search import PREFIX_LENGTH

_DEFAULTS = {"connect_timeout": "3", "keepalives_idle": "10", "keepalives_interval": "3", "tcp_user_timeout": "20000"}
_WRITER = "sentistream archive"
# For one transaction, so that they hold through a connection pooler.
_BEGIN = {
    False: "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL statement_timeout = '30s';"
    "SET LOCAL work_mem = '32MB'; SET LOCAL jit = off; SET LOCAL random_page_cost = 1.5",
    # A crash may undo the last batches, but with their positions, so they are read again.
    True: f"SET LOCAL synchronous_commit = off; SET LOCAL lock_timeout = '10s'; SET LOCAL jit = off;"
    f"SET LOCAL application_name = '{_WRITER}'",
}
# A frozen replica would hold its partitions' rows for ever. Ending its transaction is always safe.
_END_FROZEN_WRITERS = f"""SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND application_name = '{_WRITER}'
    AND wait_event_type = 'Client' AND xact_start IS NOT NULL AND query_start < now() - interval '20 s'"""
_LOCK = "SELECT pg_advisory_xact_lock(hashtext('sentistream archive'))"
_BACKLOG_ROWS = 2_000
# Only what is quick: it marks the new pages, and leaves dead rows to autovacuum.
_VACUUM = "VACUUM (SKIP_LOCKED, INDEX_CLEANUP false, TRUNCATE false) archive_messages, archive_aspects"
_WRONG_SETTINGS = ("authentication failed", "no password supplied", "does not exist", "pg_hba.conf", "certificate")


class PostgresDatabase(ArchiveDatabase):
    is_shared = True

    def __init__(self, url: str) -> None:
        try:
            options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "utf8"}
        except psycopg.Error:
            # The library's message could quote a password.
            raise ArchiveMisconfigured(
                "the database URL should look like postgresql://USER:PASSWORD@HOST:5432/DATABASE"
            ) from None
        engine = create_engine(
            "postgresql+psycopg://",
            # A prepared plan would serve a rare word or subject as it served a common one.
            creator=lambda: psycopg.connect(**options, prepare_threshold=None),
            pool_pre_ping=True,
            pool_use_lifo=True,
        )
        host = str(options.get("host", "localhost")).rpartition("@")[2]
        super().__init__(engine, f"PostgreSQL at {host}:{options.get('port', 5432)}")
        self._upkeep = Thread()

    def _refusal(self, error: Exception) -> ArchiveUnavailable:
        # The details that follow the first line may quote a row.
        reason = str(error).partition("\n")[0]
        if not isinstance(error, psycopg.Error) or not error.sqlstate:
            if any(sign in reason for sign in _WRONG_SETTINGS):
                return ArchiveMisconfigured(f"{self.name} refused the connection; see --database-url ({reason})")
            return ArchiveUnavailable(f"cannot reach {self.name}; start it, or see --database-url")
        is_lasting = isinstance(error, psycopg.errors.InsufficientPrivilege | psycopg.errors.DuplicateTable)
        return (ArchiveMisconfigured if is_lasting else ArchiveUnavailable)(f"{self.name} answered: {reason}")

    def _begin(self, connection: Connection, writes: bool) -> None:
        connection.exec_driver_sql(_BEGIN[writes])

    def prepare(self, connection: Connection) -> None:
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise ArchiveMisconfigured(f"the database on {self.name} must be created with ENCODING 'UTF8'")
        connection.exec_driver_sql(_END_FROZEN_WRITERS)
        connection.exec_driver_sql(_LOCK)

    def new_ids(self, connection: Connection, count: int) -> Sequence[int]:
        query = f"SELECT array(SELECT nextval('archive_ids') FROM generate_series(1, {count:d}))"
        return list(connection.exec_driver_sql(query).scalar_one())

    def among(self, column: ColumnElement[Any], values: Sequence[Any]) -> ColumnElement[bool]:
        return column == any_(literal(list(values), NullType()))

    def insert(self, connection: Connection, table: TableClause, rows: Iterable[SqlRow]) -> None:
        _copy(connection, table.name, table.c.keys(), rows)

    def insert_messages(self, connection: Connection, rows: Sequence[SqlRow], words: Iterable[str]) -> None:
        whole = ((*row, text) for row, text in zip(rows, words, strict=True))
        # Sorting words into their index is a third of the server's work. In a backlog, another core does it.
        if is_backlog := len(rows) >= _BACKLOG_ROWS:
            connection.exec_driver_sql("SET LOCAL gin_pending_list_limit = '64MB'")
        _copy(connection, tables.messages.name, [*tables.messages.c.keys(), "words"], whole)
        if is_backlog and not self._upkeep.is_alive():
            self._upkeep = Thread(target=self._keep_up, daemon=True)
            self._upkeep.start()

    def _keep_up(self) -> None:
        """An index answers alone only for vacuumed rows, and autovacuum falls minutes behind a backlog.

        Lists are right without either step, and if one fails, the server does it later.
        """
        with suppress(ArchiveUnavailable), self._explained(), self._engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(_VACUUM)
        with suppress(ArchiveUnavailable), self._begun(writes=True) as connection:
            connection.exec_driver_sql("SELECT gin_clean_pending_list('archive_by_word')")

    def delete_messages(self, connection: Connection, ids: Sequence[int] | None) -> None:
        if ids is None:
            connection.exec_driver_sql(f"TRUNCATE {', '.join(table.name for table in tables.BY_MESSAGE)}")
            return
        for table in tables.BY_MESSAGE:
            connection.execute(table.delete().where(self.among(table.c.id, ids)))

    def with_words(self, query: Select[Any], table: TableClause, words: Sequence[str]) -> Select[Any]:
        lexemes = " & ".join(f"'{word}'{':*' * (len(word) >= PREFIX_LENGTH)}" for word in words)
        if table is not tables.messages:
            query = query.where(table.c.id == tables.messages.c.id)
        return query.where(literal_column("archive_messages.words").bool_op("@@")(literal(lexemes, TSQUERY)))

    def note_erasure(self, connection: Connection) -> None:
        """Nothing waits for one: see `purge`."""

    def purge(self) -> None:
        """Only VACUUM FULL is sure to, and it locks readers out, so it is the administrator's to run."""


def _copy(connection: Connection, table: str, columns: Sequence[str], rows: Iterable[SqlRow]) -> None:
    driver = connection.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    with driver.cursor() as cursor, cursor.copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
