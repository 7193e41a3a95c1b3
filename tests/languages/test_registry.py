"""A language is added by declaring it: nothing else in the package is edited."""

import json

import numpy as np
import pytest

from sentistream import Analyzer, languages
from sentistream.concepts.assembly import Mentions
from sentistream.concepts.terms import TermIndex
from sentistream.languages import Language, Trainable
from sentistream.model_store import Model, save_model
from sentistream.nn.linear import softmax
from sentistream.opinions.clauses import clauses_of
from sentistream.opinions.grammar import Grammar
from sentistream.opinions.intent import intents_of_labels
from sentistream.opinions.judging import Predictions, judge
from sentistream.opinions.lexicon import compile_lexicon
from sentistream.opinions.passages import Passages
from sentistream.opinions.reading import read_opinions
from sentistream.text.hashing import build_table
from sentistream.training.evaluation import results_for, sentiment_report
from sentistream.training.folders import new_folder
from sentistream.training.labelled import Labelled
from sentistream.training.trainer import Trainer, trainer_for

ESPERANTO = {
    "grammar.toml": 'negation_reach = 3\nconjunctions = "kaj"\n[inflection]\nplural = {"" = "j"}\nfeminine = {}',
    "lexicon.tsv": "term\tkind\tscore\nbona\tadj\t2\npura\tadj\t2\nmalpura\tadj\t-2",
    "modifiers.tsv": "term\trole\nne\tnegator\nsed\tcontrast",
    "boxes.tsv": "term\tkind\nnenio\talone",
    "terms/hotel.yaml": "room: {terms: [ĉambro]}\nbed: {terms: [lito], negative: [malmola]}",
}


class ToyPipeline:
    """Adds up the lexicon's words, times the weight in its model."""

    checksum = ""

    def __init__(self, language, settings):
        self.language, self.models, self.grammar = language, settings.models, Grammar(language.data)

    def logits(self, force, spans):
        weight = self.models.load("toy").settings["weight"] if "toy" in self.models.files else 1
        sums = np.array([weight * force[begin:end].sum() for begin, end in spans], float)
        return np.column_stack([sums, -sums, np.ones_like(sums), np.zeros_like(sums)])

    def score(self, batch, results, ontology):
        passages, terms = (
            Passages(batch, self.grammar),
            TermIndex(ontology, ["eo"], [self.language.data], self.grammar),
        )
        tokens, spans, sentences = batch.tokens, passages.text_spans, passages.sentences
        passages.concepts = terms.find_mentions(tokens, spans, sentences)
        lexicon = build_table(*compile_lexicon(self.grammar))
        reading = read_opinions(lexicon, self.grammar, terms.signs, tokens, spans, sentences, passages.concepts)
        mentions = Mentions(batch, results, ontology, passages.concepts)
        clauses = clauses_of(passages, reading, mentions.spans)
        labels = softmax(self.logits(reading.force, passages.spans))
        predictions = Predictions(labels, intents_of_labels(labels), self.logits(reading.force, clauses))
        mentions.put_in_results(judge(passages, reading, mentions.spans, clauses, predictions), sentences)


class ToyTrainer(Trainer):
    def read_row(self, values):
        return [Labelled(values["text"], values["label"])]

    def fit(self, rows, analyzer, base):
        return Model({"weight": 1 if rows[0].label == "positive" else -1}, {})

    def evaluate(self, rows, analyzer):
        return sentiment_report(rows, results_for(analyzer, rows, ["eo"] * len(rows)))


@pytest.fixture(autouse=True)
def esperanto(tmp_path):
    for name, text in ESPERANTO.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    toy = Trainable("a toy", {"default": f"{__name__}:ToyTrainer"})
    languages.register(
        Language(
            {"eo": "esperanto"}, f"{__name__}:ToyPipeline", tmp_path, aliases={"epo": "eo"}, trainable={"toy": toy}
        )
    )
    yield
    del languages.LANGUAGES["eo"]


def test_a_registered_language_gets_concepts_evidence_and_boxes():
    review, boxes = Analyzer().analyze(
        [
            {"text": "La ĉambroj ne estis puraj sed la lito estis bona", "language": "epo"},
            {"liked": "La lito", "disliked": "Nenio.", "language": "eo"},
        ]
    )
    assert (review.language, review.pipeline, review.sentiment.label) == ("eo", "esperanto", "mixed")
    assert [(one.path, one.label, one.mentions[0].opinions[0].text) for one in review.concepts] == [
        (("room",), "negative", "ne estis puraj"),
        (("room", "bed"), "positive", "bona"),
    ]
    assert (boxes.sentiment.label, boxes.intent.label) == ("positive", "praise")
    assert "esperanto" in languages.pipeline_names()


def test_a_users_ontology_has_words_for_it(tmp_path):
    (tmp_path / "gym.yaml").write_text(json.dumps({"concepts": {"coach": {"terms": {"eo": ["trejnisto"]}}}}))
    (result,) = Analyzer(ontology=tmp_path / "gym.yaml").analyze([{"text": "Bona trejnisto", "language": "eo"}])
    assert [(one.concept, one.label) for one in result.concepts] == [("coach", "positive")]


def test_its_model_is_trained_kept_and_measured(tmp_path):
    trainer, rows, shipped = (
        trainer_for("toy"),
        [Labelled("bona", "negative"), Labelled("malpura", "positive")],
        Analyzer(),
    )
    with new_folder(tmp_path / "mine", shipped.settings.models, replace=False) as draft:
        save_model(draft, "toy", trainer.fit(rows, shipped, None))
    figures = [
        trainer.evaluate(rows, analyzer)["macro"]["f1"] for analyzer in (shipped, Analyzer(models=tmp_path / "mine"))
    ]
    assert figures == [0, 100]
