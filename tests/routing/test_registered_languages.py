"""The router's code knows no language by name, so registering one is all that it takes to have it scored."""

import shutil

import pytest

from sentistream import Analyzer
from sentistream.languages import LANGUAGES, Language
from sentistream.model_store import SHIPPED, ModelFolder, save_model
from sentistream.results import Sentiment
from sentistream.training.router.trainer import train_router

ITALIAN, WELSH = "La camera era molto rumorosa", "roedd y gwely yn dda"
UNKNOWN = "Dhoma ishte shumë e pastër"


class PleasedPipeline:
    checksum = ""

    def __init__(self, language, settings):
        pass

    def score(self, batch, results, ontology):
        for result in results:
            result.sentiment = Sentiment("positive", 1.0, 1.0)


@pytest.fixture
def register(monkeypatch, tmp_path):
    def add(tag, name):
        monkeypatch.setitem(LANGUAGES, tag, Language({tag: name}, f"{__name__}:PleasedPipeline", tmp_path))

    return add


def outcomes(analyzer, *texts):
    return [(result.pipeline, result.sentiment is not None) for result in analyzer.analyze(texts)]


def test_a_language_that_the_shipped_router_knows_is_scored_once_registered(register):
    assert outcomes(Analyzer(), ITALIAN) == [("unsupported", False)]
    register("it", "italian")
    assert outcomes(Analyzer(), ITALIAN, UNKNOWN) == [("italian", True), ("unsupported", False)]


def test_a_language_that_a_user_teaches_the_router_is_scored_once_registered(register, tmp_path):
    register("cy", "welsh")
    assert outcomes(Analyzer(), WELSH) == [("unsupported", False)]
    rows = ["mae'r ystafell yn lân iawn", "roedd y bwyd yn dda iawn", "diolch yn fawr", "mae'r gwely yn galed"]
    folder = shutil.copytree(SHIPPED, tmp_path / "models")
    save_model(folder, "router", train_router(rows, ["cy"] * len(rows), ModelFolder().load("router")))
    assert outcomes(Analyzer(models=folder), WELSH, UNKNOWN) == [("welsh", True), ("unsupported", False)]
