"""The archive, on SQLite and on PostgreSQL: its guarantee, search, views and schema."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from alembic.script import ScriptDirectory

from sentistream.knowledge.archive import tables
from sentistream.knowledge.archive.database import ArchiveMisconfigured, ArchiveUnavailable, open_database
from sentistream.knowledge.archive.reader import ArchiveReader
from sentistream.knowledge.archive.writer import ArchiveWriter
from sentistream.knowledge.calendar import Calendar
from sentistream.knowledge.counts.store import Stale
from sentistream.knowledge.filters import BadQuery
from sentistream.knowledge.records import LatestRecords
from tests.knowledge.building import Archived, erasure, record, result
from tests.servers import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "archive.md"


def sizes(archived):
    return [archived.sql(f"SELECT count(*) FROM {table.name}")[0][0] for table in (*tables.BY_MESSAGE, tables.days)]


def test_an_edit_replaces_and_an_erasure_leaves_no_row(archived):
    archived.fold(result(1, text="Antes.", concepts=[("room/bed", "positive", "boa")]), result(2))
    edited = result(1, "negative", [("staff", "negative", "rude")], text="Depois.", day="2026-05-05", subject="douro")
    archived.fold(edited, erasure(2), erasure("never sent"))
    assert archived.listed() == [edited] == [json.loads(archived.reader.result("site", "1"))]
    assert archived.ids(q="antes") == archived.ids(concept="room") == archived.ids(subject="tejo") == []
    assert archived.reader.result("site", "2") is None
    archived.fold((record(edited)[0], b"not a result"), (None, b"{}"))
    assert sizes(archived) == [0] * 5


def test_a_replica_that_was_overtaken_changes_nothing(archived):
    frozen = archived.writer.open("topic", "owner")
    archived.fold(result(1), erasure(1))
    with pytest.raises(Stale):
        archived.writer.fold(frozen, [record(result(1))], {1: 5, 0: 1})
    assert (archived.listed(), archived.reader.positions()) == ([], {0: 2})


def test_a_batch_that_fails_halfway_leaves_nothing(archived):
    archived.fold(result(1))
    archived.sql("CREATE UNIQUE INDEX one_mention ON archive_mentions (name)")
    batch = [erasure(1), *(result(id, concepts=[("bed", "negative", "private")]) for id in (2, 3))]
    with pytest.raises(ArchiveUnavailable):
        archived.fold(*batch)
    assert (archived.ids(), archived.reader.positions()) == (["1"], {0: 1})
    archived.sql("DROP INDEX one_mention")
    archived.fold(*batch)
    assert archived.ids() == ["3", "2"]


def test_replicas_set_up_and_fill_one_database_at_once(database_url):
    def replica(partition):
        with closing(open_database(database_url)) as database:
            writer, rng = ArchiveWriter(database), random.Random(partition)
            checkpoint = writer.open("topic", "owner")
            for batch in range(10):
                days = [f"2027-01-{rng.randrange(1, 29):02}" for _ in range(20)]
                records = [record(result(f"{partition}-{id}", day=day)) for id, day in enumerate(days, 10 * batch)]
                writer.fold(checkpoint, records, {partition: 2**40 + batch})

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(replica, range(3)))
    with closing(Archived(database_url)) as archived:
        assert len(archived.listed()) == 3 * 110


def test_it_starts_again_for_a_new_topic_or_missed_erasures_and_refuses_another_deployment(archived):
    archived.fold(result(1))
    with pytest.raises(ArchiveMisconfigured, match="a database of its own"):
        archived.writer.open("their topic", "them")
    checkpoint = archived.writer.open("topic", "owner", tombstone_seconds=3600)
    assert checkpoint.positions == {0: 1}
    archived.sql("UPDATE archive_positions SET written_at = written_at - 3600")
    with pytest.raises(Stale):
        archived.writer.fold(checkpoint, [], {0: 1})
    archived.checkpoint = archived.writer.open("topic", "owner", tombstone_seconds=3600)
    assert sizes(archived) == [0] * 5
    archived.fold(result(1))
    assert archived.writer.open("created again", "owner").positions == {}
    with pytest.raises(Stale):
        archived.writer.fold(archived.checkpoint, [record(result(2))], {1: 1})
    assert archived.ids(q="frase") == []


TEXTS = {
    "breakfast": "O PEQUENO-ALMOÇO é ótimo, pa\u0303o quente!",
    "quiet": "O quarto 12 é sossegado 😡😡",
    "arabic": "والشَّبَكة ضعيفـــة في إفريقيا",
    "french": "Un œuf à l'hôtel",
}
SEARCHES = {
    "almoco": ["breakfast"],
    "ÓTIMO pão": ["breakfast"],
    "pequeno-almoço": ["breakfast"],
    "sosseg": ["quiet"],
    "so": [],
    "12": ["quiet"],
    "😡": ["quiet"],
    "quarto almoço": [],
    "شبكة": ["arabic"],
    "الشبكه ضعيفة افريقيا": ["arabic"],
    "oeuf hotel": ["french"],
    "مليح": ["arabizi"],
    "MLI7": ["arabizi"],
    "barulho": ["boxes"],
    '"quarto" * \' & | ! : \\ % ( \0': ["quiet"],
    "quarto OR almoço": [],
    "?!": [],
}


def test_search_ignores_case_and_accents_and_finds_arabizi_in_arabic(archived):
    reviews = [result(id, text=text) for id, text in TEXTS.items()]
    reviews += [result("arabizi", text="mli7 bzaf", transliteration="مليح بزاف"), result("boxes", disliked="Barulho")]
    archived.fold(*reviews)
    decoded = LatestRecords(map(record, reviews)).results
    for query, expected in SEARCHES.items():
        assert archived.ids(q=query) == expected, query
        assert [decoded[at].id for at in archived.selection(q=query).places(decoded, Calendar(None))] == expected


def test_any_message_within_the_limits_is_stored_whole(archived):
    rng = random.Random(0)
    long_name = "".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(512))
    distinct_words = " ".join("".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in "1234") for _ in range(40_000))
    odd = "a\0b\t\\N\n\\.\r'%s"
    reviews = [
        result(long_name, subject=long_name, source=long_name, language=long_name, targets=[(long_name, "mixed", "x")]),
        result("words", text=distinct_words, transliteration=distinct_words[::-1], title="x" * 9000),
        result(odd, "negative", [(odd, "negative", odd)], text=odd, subject=odd, source=odd, metadata={odd: 1e300}),
        result("first", created_at="0001-01-01T00:00:00Z"),
        result("last", created_at="9999-12-31T23:59:59.999999Z"),
    ]
    archived.fold(*reviews)
    assert archived.listed(limit=1) == [reviews[at] for at in (4, 2, 1, 0, 3)]
    assert archived.ids(subject=odd, source=odd, word=odd) == [odd]
    assert archived.ids(q=distinct_words[:4]) == archived.ids(q="x" * 9000) == ["words"]
    assert (archived.ids(until="0001-01-01"), archived.ids(since="9999-12-31")) == (["first"], ["last"])
    assert len(archived.sql("SELECT * FROM mentions")) == 2


def test_paging_neither_skips_nor_repeats_while_messages_change(archived):
    archived.fold(*(result(id) for id in range(9)))
    first = archived.reader.page(archived.selection(), 3)
    archived.fold(result("new"), result(4, text="Editada."), erasure(6), erasure(2))
    second = archived.reader.page(archived.selection(), 9, first.next)
    assert "".join(json.loads(one)["id"] for one in first.results + second.results) == "87654310"
    for cursor in ("1", "9" * 30 + "_1", "1_1; --"):
        with pytest.raises(BadQuery, match="cursor"):
            archived.reader.page(archived.selection(), 3, cursor)


def test_a_list_can_begin_at_an_hour_as_a_surge_does(archived):
    times = ("16:59:59.999999Z", "17:00:00Z", "18:30:00+01:00")
    reviews = [result(id, created_at=f"2027-01-02T{time}") for id, time in enumerate(times)]
    archived.fold(*reviews)
    after, decoded = "2027-01-02T18:00:00+01:00", LatestRecords(map(record, reviews)).results
    assert archived.ids(after=after) == ["2", "1"]
    assert archived.selection(after=after).places(decoded, Calendar(None)) == [1, 2]
    with pytest.raises(BadQuery, match="with its zone"):
        archived.selection(after="2027-01-02T17:00:00")


def test_a_download_gives_what_still_matches_once_while_messages_change(archived, monkeypatch):
    monkeypatch.setattr("sentistream.knowledge.archive.reader._CURSORS_PER_QUERY", 6)
    monkeypatch.setattr("sentistream.knowledge.archive.reader._RESULTS_PER_READ", 2)
    archived.fold(*(result(id, text="Barulho.") for id in range(9)))
    batches = archived.reader.batches(archived.selection("tejo", q="barulho"), Calendar(None))
    first = next(batches)
    archived.fold(erasure(6), result(5, text="Sossego."), result(4, text="Barulho.", subject="douro"), erasure(1))
    assert "".join(json.loads(one)["id"] for batch in (first, *batches) for one in batch) == "87320"


def test_a_backlog_is_vacuumed_and_indexed_by_another_connection_and_found_meanwhile(postgres, monkeypatch):
    monkeypatch.setattr("sentistream.knowledge.archive.postgres._BACKLOG_ROWS", 50)
    with closing(Archived(postgres.new_database())) as archived:
        archived.sql("CREATE EXTENSION pgstattuple")
        pending = "SELECT pending_tuples FROM pgstatginindex('archive_by_word')"
        archived.fold(*map(result, range(49)))
        assert archived.sql(pending) == [(49,)]
        archived.fold(*map(result, range(49, 99)))
        assert len(archived.ids(q="frase")) == 99
        eventually(lambda: archived.sql(pending) == [(0,)])
        vacuumed = archived.sql("SELECT relname FROM pg_stat_user_tables WHERE vacuum_count > 0 ORDER BY 1")
        assert vacuumed == [("archive_aspects",), ("archive_messages",)]


def test_the_views_give_what_the_manual_says(archived):
    said = [("room/bed", "positive", "boa"), ("room/shower", "negative", "frio")]
    about = {"rating": 8, "rating_scale": 10, "intent": {"label": "complaint", "confidence": 0.5}, "text": "😀 Olá."}
    archived.fold(
        result(1, "mixed", said, [("pastel", "positive", "bom")], day="2027-01-03", **about),
        result(2, "negative", said[1:], day="2026-12-28", rating=4, rating_scale=5),
        result(3, None, day="1969-12-31", subject=" douro", metadata={"guest": 7}),
    )

    def rows(query):
        return [
            tuple(cell if cell is None or isinstance(cell, int | float) else str(cell) for cell in row)
            for row in archived.sql(query)
        ]

    assert rows("SELECT id, subject, day, week, label, intent, rating_scale, metadata FROM messages ORDER BY id") == [
        ("1", "tejo", "2027-01-03", "2026-12-28", "mixed", "complaint", 10, None),
        ("2", "tejo", "2026-12-28", "2026-12-28", "negative", None, 5, None),
        ("3", "douro", "1969-12-31", "1969-12-29", "unscored", None, None, '{"guest": 7}'),
    ]
    mentions = "SELECT concept, parent, path, target, mention, sentence, opinions, label FROM mentions WHERE id = '1'"
    assert rows(f"{mentions} ORDER BY mention") == [
        ("bed", "room", "room/bed", None, "bed", "bed boa.", "boa", "positive"),
        (None, None, None, "pastel", "pastel", "pastel bom.", "bom", "positive"),
        ("shower", "room", "room/shower", None, "shower", "shower frio.", "frio", "negative"),
    ]
    weekly = "SELECT concept, parent, messages, negative, mixed, complaints, confidence, ratings, rating, rating_scale"
    assert rows(f"{weekly} FROM weekly_concepts ORDER BY concept") == [
        ("bed", "room", 1, 0, 0, 1, 0.9, 1, 8, 10),
        ("room", None, 2, 1, 1, 1, 0.9, 2, None, None),
        ("shower", "room", 2, 2, 0, 1, 0.9, 2, None, None),
    ]
    manual = MANUAL.read_text("utf-8")
    queries = re.findall(r"```sql\n(SELECT.*?)```", manual, re.DOTALL)
    assert len(queries) == 2
    assert all(archived.sql(query.replace("hotel-tejo", "tejo")) for query in queries)
    for view in ("messages", "mentions", "message_concepts", "weekly_concepts"):
        with archived.database.transaction() as connection:
            columns = connection.exec_driver_sql(f"SELECT * FROM {view}").keys()
        assert [name for name in (view, *columns) if f"`{name}`" not in manual] == []


def test_a_new_time_zone_moves_the_days(archived):
    archived.fold(result(1, created_at="2027-01-01T23:30:00Z"), result(2, created_at="9999-12-31T23:59:59Z"))
    algiers = Calendar("Africa/Algiers")
    assert archived.reader.page(archived.selection(until="2027-01-01"), 9, calendar=algiers).total == 0
    archived.writer.set_timezone(algiers)
    assert [str(day) for (day,) in archived.sql("SELECT day FROM messages ORDER BY id")] == ["2027-01-02", "9999-12-31"]
    assert archived.ids(since="2027-01-02") == ["2", "1"]
    with pytest.raises(Stale):
        archived.fold(result(3))


def fill_then_erase(archived):
    """Every third message goes, and with it the letters `zqx`, which no other has."""
    rng = random.Random(0)

    def review(id):
        mark = "zqx" if id % 3 == 0 else "abc"
        text = " ".join(f"{rng.randrange(99)}{mark}{rng.randrange(9999)}" for _ in range(rng.choice([1, 20, 600])))
        said = [(f"{mark}{id}", "negative", f"{mark}word")]
        return result(id, "negative", (), said, f"2027-01-{rng.randrange(1, 29):02}", text, subject=f"{mark}{id % 7}")

    ids = list(range(1500))
    for first in range(0, len(ids), 100):
        archived.fold(*map(review, ids[first : first + 100]))
    archived.sql("ANALYZE")
    rng.shuffle(ids)
    for first in range(0, len(ids), 300):
        archived.fold(*(review(id) if id % 3 else erasure(id) for id in ids[first : first + 300]))


def files_with_erased_text(paths):
    return [path.name for path in paths if path.is_file() and b"zqx" in path.read_bytes()]


def test_erased_text_leaves_sqlites_files_even_after_a_restart(tmp_path):
    with closing(Archived(f"sqlite:///{tmp_path}/a.sqlite")) as archived:
        fill_then_erase(archived)
        with closing(Archived(f"sqlite:///{tmp_path}/a.sqlite")) as restarted:
            restarted.sql("UPDATE archive_state SET erased_at = erased_at - 60")
            restarted.fold()
            assert files_with_erased_text(tmp_path.iterdir()) == []
            assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
            assert len(restarted.ids()) == 1000


def test_the_manuals_steps_take_erased_text_out_of_postgresqls_tables(postgres):
    url = postgres.new_database()
    with closing(Archived(url)) as archived:
        fill_then_erase(archived)
    (steps,) = re.findall(r"```sql\n(VACUUM.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    with psycopg.connect(url, autocommit=True) as connection:
        (number,) = connection.execute("SELECT oid FROM pg_database WHERE datname = current_database()").fetchone()
        connection.execute("CHECKPOINT")
        assert files_with_erased_text((postgres.data / "base" / str(number)).iterdir())
        for step in steps.splitlines():
            connection.execute(step)
    assert files_with_erased_text((postgres.data / "base" / str(number)).iterdir()) == []


def test_the_schema_has_a_version_and_a_later_one_is_refused(archived, database_url):
    migrations = ScriptDirectory(str(Path(tables.__file__).parent / "migrations"))
    assert archived.sql("SELECT * FROM archive_version") == [(migrations.get_current_head(),)]
    archived.sql("UPDATE archive_version SET version_num = '999'")
    with closing(open_database(database_url)) as database:
        for use in (database.migrate, ArchiveReader(database).current):
            with pytest.raises(ArchiveMisconfigured, match="later release"):
                use()


def test_a_reader_needs_only_select(postgres):
    url = postgres.new_database()
    with closing(Archived(url)) as archived:
        archived.fold(result(1))
        archived.sql(
            "CREATE ROLE reader LOGIN PASSWORD 's3cret'; GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader"
        )
        with closing(open_database(url.replace("tester", "reader"))) as database:
            assert ArchiveReader(database).page(archived.selection(q="frase"), 9).total == 1
            with pytest.raises(ArchiveMisconfigured, match="permission denied"):
                ArchiveWriter(database).fold(archived.checkpoint, [], {0: 1})


def test_errors_name_the_cause_and_never_the_password(postgres, tmp_path):
    (tmp_path / "notes.txt").write_text("These are not a database. " * 99)
    causes = {
        postgres.url().replace("s3cret", "hidden"): "authentication failed",
        postgres.url("absent"): "does not exist",
        "postgresql://tester:hidden@127.0.0.1/db?nonsense=hidden": "should look like",
        "mysql://tester:hidden@127.0.0.1/db": "should look like",
        "archive.sqlite": "sqlite:///FILE",
        f"sqlite:///{tmp_path}/notes.txt": "not a database",
        f"sqlite:///{tmp_path}/notes.txt/a.sqlite": "cannot use",
    }
    for url, cause in causes.items():
        with pytest.raises(ArchiveMisconfigured, match=cause) as raised:
            open_database(url).migrate()
        assert "hidden" not in str(raised.value)
    with (
        closing(open_database(postgres.new_database())) as empty,
        pytest.raises(ArchiveUnavailable, match="not set up"),
    ):
        ArchiveReader(empty).current()
