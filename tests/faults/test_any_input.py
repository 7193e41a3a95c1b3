"""Whatever is sent, the answer is a valid result or a clear refusal, and depends on nothing else."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from sentistream import Analyzer, InvalidMessage, Message
from sentistream.messages import TEXT_FIELDS, decode_message, encode_json
from sentistream.stream.schemas import documents

seeded = settings(max_examples=100, deadline=None, derandomize=True, database=None)
RESULT = Draft202012Validator(json.loads(documents()["result.schema.json"]))

# Words that make mentions, between characters that change length or vanish when folded.
_WORDS = "quarto|QUARTO|café da manhã|cafe\u0301|wi-fi|não|mas|ótimo|sujo|mli7|machi|bzaf|djezzy|مليح|très nul"
_SIGNS = " | | |. |\r\n|, |İ|ß|ﬁ|\u200d|\u0301|\x00|😍|👍🏽|:)|@a|#b|http://x.y/|\ufeff|\u202e|ـ|ﷺ"
texts = st.lists(st.sampled_from(_WORDS.split("|")) | st.sampled_from(_SIGNS.split("|")) | st.text(max_size=6)).map(
    "".join
)
messages = st.builds(
    Message,
    text=texts,
    title=st.none() | texts,
    liked=st.none() | texts,
    disliked=st.none() | texts,
    language=st.sampled_from([None, "pt", "pt", "ar-Latn", "ar", "fr", "en"]),
    targets=st.lists(st.sampled_from(_WORDS.split("|")) | st.text(max_size=6), max_size=3),
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=4,
)
records = st.dictionaries(st.sampled_from(Message.__struct_fields__), json_values, max_size=2).map(
    lambda fields: json.dumps({"text": "quarto"} | fields).encode()
)


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer()


@seeded
@given(messages)
def test_any_text_gives_a_valid_result_with_exact_offsets(analyzer, message):
    result = analyzer.analyze([message])[0].to_dict()
    RESULT.validate(result)
    assert [result.get(field) for field in TEXT_FIELDS] == [getattr(message, field) for field in TEXT_FIELDS]
    assert [target["target"] for target in result["targets"]] == message.targets
    for mention in (mention for found in result["concepts"] + result["targets"] for mention in found["mentions"]):
        written = result[mention["field"]]
        assert (
            0 <= mention["sentence"][0] <= mention["start"] < mention["end"] <= mention["sentence"][1] <= len(written)
        )
        for span in (mention, *mention["opinions"]):
            assert written[span["start"] : span["end"]] == span["text"] != ""


@settings(seeded, max_examples=30)
@given(st.lists(messages, min_size=2, max_size=8))
def test_a_result_depends_neither_on_its_batch_nor_on_what_came_before(analyzer, batch):
    together = analyzer.analyze(batch)
    assert [analyzer.analyze([message])[0] for message in reversed(batch)] == together[::-1]


def test_an_analyzer_that_has_seen_much_answers_as_a_new_one(analyzer):
    batch = ["O quartto era limpinho.", "wallah ghi mli7a bzaaaf", "ya3tikom sa7a djezzy"]
    analyzer.analyze([f"{text} w{number}ra{number}" for number in range(5000) for text in batch])
    assert analyzer.analyze(batch) == Analyzer().analyze(batch)


@settings(seeded, max_examples=300)
@given(records | st.binary())
@example(b'{"text": "a", "metadata": 1e99999999999999999999}')
def test_any_record_is_refused_or_can_be_answered(analyzer, record):
    try:
        message = decode_message(record)
        analyzer.check(message)
    except InvalidMessage:
        return
    assert json.loads(encode_json(analyzer.analyze([message])[0]))["id"] == message.id
