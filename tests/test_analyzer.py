"""What holds of every result, whatever the text."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sentistream import Analyzer, Erasure, InvalidMessage, Message
from sentistream.concepts.targets import MAX_TARGET_MENTIONS
from sentistream.messages import MAX_TARGETS, MAX_TEXT_LENGTH, TEXT_FIELDS, decode_message

SCHEMA = json.loads((Path(__file__).parents[1] / "schemas" / "result.schema.json").read_text())
WORDS = "quarto|CAMA|café da manhã|cafe\u0301|wi-fi|não|mas|ótimo|sujo|Nada"
WORDS += "|mli7|rizo|prix|bessa7|w|machi|bzaaaf|rani|مليح|merci|nul|4G"
# Among them, characters that change length or vanish when folded.
SIGNS = " | | | |. |\r\n|, |İ|ß|ﬁ|\u200d|\u0301|\x00|😍|👍🏽|:)|@a|#b|http://x.y/|\ufeff|\u202e|ـ|ﷺ"
PIECES = st.tuples(st.sampled_from(WORDS.split("|")) | st.text(max_size=4), st.sampled_from(SIGNS.split("|")))
TEXTS = st.text(max_size=30) | st.lists(PIECES.map("".join), max_size=12).map("".join)
MESSAGES = st.tuples(
    st.dictionaries(st.sampled_from(TEXT_FIELDS), TEXTS, min_size=1),
    st.fixed_dictionaries(
        {},
        optional={
            "language": st.sampled_from(["pt", "pt-PT", "ar-Latn", "ar", "fr", "en"]),
            "ontology": st.just("restaurant"),
            "targets": st.lists(st.sampled_from(["quarto", "mli7", "@a", ".", ""]), max_size=3),
        },
    ),
).map(lambda parts: parts[0] | parts[1])


@pytest.fixture(scope="module")
def analyzer():
    analyzer = Analyzer()
    analyzer.warm_up()
    return analyzer


@settings(max_examples=250, derandomize=True, deadline=None)
@given(st.lists(MESSAGES, min_size=1, max_size=4))
def test_any_text_gives_a_valid_result_that_does_not_depend_on_its_batch(analyzer, messages):
    for message, result in zip(messages, analyzer.analyze(messages), strict=True):
        assert result == analyzer.analyze([message])[0]
        jsonschema.Draft202012Validator(SCHEMA).validate(result.to_dict())
        assert (result.sentiment is None) == (result.pipeline == "unsupported")
        assert [target.target for target in result.targets] == message.get("targets", [])
        for mention in [mention for owner in result.concepts + result.targets for mention in owner.mentions]:
            text = message[mention.field]
            assert all(text[span.start : span.end] == span.text != "" for span in [mention, *mention.opinions])
            assert mention.sentence[0] <= mention.start < mention.end <= mention.sentence[1] <= len(text)
            assert bool(mention.opinions) == (mention.label != "neutral")
        for verdict in filter(None, [result.sentiment, *result.concepts]):
            assert verdict.label != ("negative" if verdict.score > 0 else "positive")
        if polar := {concept.label for concept in result.concepts} - {"neutral"}:
            assert result.sentiment.label in {"mixed", *polar} or "mixed" in polar
            assert result.sentiment.label != "neutral"


def test_an_analyzer_that_has_seen_much_answers_as_a_new_one(analyzer):
    batch = ["O quartto era limpinho.", "wallah ghi mli7a bzaaaf", "ya3tikom sa7a djezzy"]
    analyzer.analyze([f"{text} w{number}ra{number}" for number in range(5000) for text in batch])
    assert analyzer.analyze(batch) == Analyzer().analyze(batch)


def run_python(code, messages):
    done = subprocess.run([sys.executable, "-c", code], input=json.dumps(messages), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


VARIED = [
    {"text": "O quarto era espaçosíssimo, mas o wifi não prestava!", "targets": ["wifi"]},
    {"title": "Bom", "liked": "A cama", "disliked": "Nada"},
    {"text": "Obrigado"},
    {"text": "rizo mli7, bessa7 ma3jbetnich la livraison ta3kom 😡", "targets": ["livraison"]},
    {"liked": "le prix", "disliked": "le service est très lent"},
    {"text": "الخدمة مليحة بزاف"},
    {"text": "The room was fine"},
    {"text": ""},
]


def test_plain_python_gives_what_the_compiled_kernels_give(analyzer):
    code = """
import json, sys
from sentistream.text.kernels import interpret
interpret()
from sentistream import Analyzer
print(json.dumps([result.to_dict() for result in Analyzer().analyze(json.load(sys.stdin))]))
assert "numba" not in sys.modules
"""
    assert json.loads(run_python(code, VARIED)) == [result.to_dict() for result in analyzer.analyze(VARIED)]


def test_nothing_is_left_to_compile_or_import_after_warming_up():
    code = """
import json, sys
from numba.core import event
from sentistream import Analyzer
analyzer, messages = Analyzer(), json.load(sys.stdin)
analyzer.warm_up()
with event.install_recorder("numba:compiler_lock") as recorder:
    for size in (1, 2, 3, 50):
        for start in range(len(messages)):
            analyzer.analyze((2 * messages)[start : start + size])
print(len(recorder.buffer), *{"sklearn", "gensim", "torch", "sentistream.training"} & set(sys.modules))
"""
    assert run_python(code, VARIED).split() == ["0"]


def test_it_takes_strings_dicts_and_messages_and_repeats_their_fields(analyzer):
    fields = {"source": "s", "subject": "h", "rating": 4.5, "metadata": {"a": [1]}, "dialect": "tn", "title": "Bom"}
    full = {"id": 7, "created_at": 1798884000000, "language": "pt_BR", "unknown": 1, **fields}
    text, message, repeated, erased = analyzer.analyze(["Bom", Message(text="Bom"), full, {"id": 7, "deleted": True}])
    assert text == message
    expected = {"id": "7", "created_at": "2027-01-02T10:00:00Z", "language_hint": "pt_BR", "language": "pt", **fields}
    assert repeated.to_dict().items() >= expected.items()
    assert erased == Erasure("7", None)
    assert analyzer.analyze([]) == []


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ({}, "needs one of text"),
        ({"text": "a", "dialect": "secret"}, "^dialect must be one of dz, tn, ma$"),
        ({"text": 5}, "^text must be a string$"),
        ({"deleted": True}, "needs the id"),
        ({"text": "a" * (MAX_TEXT_LENGTH + 1)}, "longer than the limit"),
        ({"text": "a", "targets": ["a"] * (MAX_TARGETS + 1)}, "^targets must be a list of at most 100 texts"),
        ({"text": "a", "targets": ["a" * 201]}, "each of at most 200 characters$"),
        ({"text": "a", "created_at": "ontem"}, "neither ISO 8601"),
        ({"text": "a", "language": "Portuguese"}, "BCP 47"),
        ({"text": "a", "ontology": "../hotel"}, "ontology must be one of"),
        ({"text": "a", "metadata": json.loads("[" * 33 + "]" * 33)}, "nested deeper"),
    ],
)
def test_a_bad_message_is_refused_with_the_reason(analyzer, message, reason):
    with pytest.raises(InvalidMessage, match=reason):
        analyzer.analyze([message])


def test_thousands_of_mentions_are_all_scored_and_a_targets_are_capped(analyzer):
    (result,) = analyzer.analyze([{"text": "Quarto sujo. " * 5000, "targets": ["quarto"], "language": "pt"}])
    assert (len(result.concepts[0].mentions), len(result.targets[0].mentions)) == (5000, MAX_TARGET_MENTIONS)


def test_numbers_in_metadata_keep_their_digits(analyzer):
    metadata = b'{"price":1.10,"big":123456789012345678901234567890}'
    assert metadata in analyzer.analyze([decode_message(b'{"text":"a","metadata":%s}' % metadata)])[0].to_json()


def test_a_number_that_no_decimal_can_hold_is_refused():
    with pytest.raises(InvalidMessage, match="out of range"):
        decode_message(b'{"text": "a", "metadata": 1e99999999999999999999}')


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12) | st.just("2027-01-02T10:00+23:59"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(Message.__struct_fields__), JSON, max_size=2), st.binary(max_size=1))
def test_any_record_is_either_refused_or_analysed(analyzer, fields, noise):
    try:
        message = decode_message(json.dumps({"text": "bom", **fields}).encode().replace(b"bom", b"bom" + noise))
        analyzer.check(message)
    except InvalidMessage:
        return
    assert json.loads(analyzer.analyze([message])[0].to_json())["id"] == message.id


def test_a_batch_that_is_cut_for_its_length_gives_the_same_results_in_order(analyzer, monkeypatch):
    texts = ["O quarto era limpo.", "The staff were rude.", "mli7 bzaf", "👍", "La piscine était sale."] * 3
    whole = analyzer.analyze(texts)
    monkeypatch.setattr("sentistream.analyzer._BATCH_LENGTH", 15)
    assert analyzer.analyze(texts) == whole
