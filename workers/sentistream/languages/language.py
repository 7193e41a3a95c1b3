"""What a language declares, and the interface of its pipeline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from sentistream.messages import Dialect
from sentistream.results import Result

# For types only: commands that analyse nothing read the registry too, and start without NumPy.
if TYPE_CHECKING:
    from sentistream.concepts.ontology import Ontology
    from sentistream.model_store import ModelFolder
    from sentistream.text.batch import Batch


class PipelineSettings(NamedTuple):
    """The analyzer's options. A pipeline takes those that concern it."""

    models: "ModelFolder"
    scorer: str
    lexicon: str | Path | None
    window: int
    dialect: Dialect
    words: str | Path | None


class Pipeline(Protocol):
    """Made with every Analyzer, so it checks its settings at once but loads its models only when first called."""

    checksum: str  # Of whatever besides models and ontology decides its results.

    def score(self, batch: "Batch", results: Sequence[Result], ontology: "Ontology") -> None:
        """Fill in the results of a batch whose messages are all its own.

        It does no I/O beyond loading models, raises for no valid message, and gives each the same result in any batch.
        """


class Trainable(NamedTuple):
    """A model that `train` fits and `evaluate` measures."""

    summary: str
    # By method, the `module:name` of a Trainer. It is imported only when used.
    trainers: Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Language:
    # By BCP 47 tag, the name that results give as their `pipeline`.
    tags: Mapping[str, str]
    # The `module:name` of what makes its Pipeline, given this Language and the PipelineSettings.
    pipeline: str
    # Its word lists, and the words of the shipped ontologies in `terms/`.
    data: Path
    # Used together where neither the message nor the analyzer names one.
    ontologies: Sequence[str] = ("hotel", "customer-service")
    # Other codes for its tags, in lower case.
    aliases: Mapping[str, str] = field(default_factory=dict)
    # By role in its pipeline, the names of its files in a model folder.
    models: Mapping[str, str] = field(default_factory=dict)
    trainable: Mapping[str, Trainable] = field(default_factory=dict)
    # Tags and texts that between them run every kernel of its pipeline.
    samples: Sequence[tuple[str, str]] = ()
    # Whether it takes the messages that have emoji and no words, whatever their language.
    wordless: bool = False

    @property
    def tag(self) -> str:
        return next(iter(self.tags))


def review_language(tag: str, name: str, data: Path, sample: str, mentions: str = "", **others: Any) -> Language:
    """One that a network reads. Users train the model `name` for its messages, and `mentions` for its concepts."""
    mentions, trainers = mentions or f"{name}-concepts", "sentistream.training.reviews"
    usual: dict[str, Any] = {
        "pipeline": "sentistream.reviews.pipeline:ReviewPipeline",
        "models": {"network": f"{name}-network", "messages": name, "mentions": mentions},
        "samples": [(tag, sample), (tag, sample.split()[1])],
        "trainable": {
            name: Trainable(
                f"a message's sentiment in {name.title()}; columns text, label",
                {"default": f"{trainers}:MessageTrainer"},
            ),
            mentions: Trainable(
                f"the opinion of a term in {name.title()}; columns text, target, label",
                {"default": f"{trainers}:MentionTrainer"},
            ),
        },
    }
    return Language(tags={tag: name}, data=data, **usual | others)
