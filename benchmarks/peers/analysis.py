"""py3langid, then LeIA for Portuguese or arabizikit for the rest. It finds no concepts and scores no Arabizi."""

from typing import Any

from arabizikit import Transliterator
from LeIA import SentimentIntensityAnalyzer
from py3langid.langid import MODEL_FILE, LanguageIdentifier

# The cut that LeIA's own documentation gives.
_NEUTRAL_BAND = 0.05


class PeerAnalyzer:
    def __init__(self) -> None:
        self._identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
        # Half as fast again as choosing among all of its languages.
        self._identifier.set_languages(["pt", "ar", "fr", "en", "es"])
        self._leia = SentimentIntensityAnalyzer()
        self._transliterator = Transliterator()

    def analyze(self, messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [self.analyze_one(message) for message in messages]

    def analyze_one(self, message: dict[str, Any]) -> dict[str, Any]:
        language, _ = self._identifier.classify(message["text"])
        if language == "pt":
            score = self.score(message["text"])
            return {**message, "language": language, "label": label_of(score), "score": score}
        transliteration = self.transliterate(message["text"])
        return {**message, "language": language, "label": "unscored", "transliteration": transliteration}

    def score(self, text: str) -> float:
        return float(self._leia.polarity_scores(text)["compound"])

    def transliterate(self, text: str) -> str:
        return str(self._transliterator.transliterate(text, dialect_hint="maghrebi").text)


def label_of(score: float) -> str:
    return "positive" if score >= _NEUTRAL_BAND else "negative" if score <= -_NEUTRAL_BAND else "neutral"
