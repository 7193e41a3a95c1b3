"""Trains one model on a user's rows."""

from collections.abc import Sequence

from sentistream.concepts.ontology import Ontology
from sentistream.messages import Dialect
from sentistream.portuguese.scorer import Listener
from sentistream.store import Model, ModelFolder
from sentistream.training.arabizi import train_arabizi
from sentistream.training.labelled import Labelled
from sentistream.training.portuguese.adjustments import observe_mentions, observe_messages, train_adjustment
from sentistream.training.router import train_router
from sentistream.training.transliteration import train_transliteration


def train_model(
    name: str, rows: Sequence[Labelled], models: ModelFolder, *, alone: bool, ontology: Ontology, dialect: Dialect
) -> Model:
    """On top of the folder's model of that name, unless `alone`."""
    base = None if alone else models.load(name)
    texts, labels = [row.text for row in rows], [row.label for row in rows]
    if name == "router":
        return train_router(texts, labels, base)
    if name == "transliteration":
        return train_transliteration(list(zip(texts, labels, strict=True)), base)
    if name == "arabizi":
        return train_arabizi(texts, labels, base, models.load("transliteration"), dialect)
    listener = Listener(models.load("network"))
    if name == "portuguese":
        return train_adjustment(observe_messages(listener, ontology, texts), labels, base)
    return train_adjustment(observe_mentions(listener, ontology, texts, [row.target for row in rows]), labels, base)
