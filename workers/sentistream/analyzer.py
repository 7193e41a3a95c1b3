"""Analysis as a pure batch function: messages in, results out. The worker, the CLI and the Python API all call it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from itertools import islice
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import numpy as np
from msgspec.structs import replace

from sentistream.concepts.ontologies import Ontologies
from sentistream.concepts.ontology import Ontology
from sentistream.errors import InvalidMessage, SentistreamError
from sentistream.languages import LANGUAGES, Language, Pipeline, PipelineSettings
from sentistream.messages import DIALECTS, Dialect, Message, as_message
from sentistream.model_store import ModelFolder
from sentistream.results import SCHEMA_VERSION, Erasure, Result, Target
from sentistream.routing.common_words import CommonWords
from sentistream.routing.router import Router, main_scripts
from sentistream.routing.switching import merge_parts, parts_by_language
from sentistream.routing.tags import read_hint
from sentistream.text.batch import Batch
from sentistream.text.characters import NO_SCRIPT, SCRIPTS
from sentistream.text.kernels import compiled_marker
from sentistream.text.tokens import EMOJI

# The larger a batch, the more of the models' rows it finds in the processor's cache, and the more memory it takes.
_BATCH_SIZE, _BATCH_LENGTH = 5000, 1_000_000
_NO_SCRIPT = SCRIPTS[NO_SCRIPT]
# Of a language's data. The rest reaches results only through its models.
_READ_WHEN_SCORING = ("grammar.toml", "boxes.tsv", "terms/*.yaml")
# Copying a result is several times as fast as making one from keywords.
_BLANK = Result(**dict.fromkeys(Result.__struct_fields__) | {"schema_version": SCHEMA_VERSION})  # type: ignore[arg-type]


class Analyzer:
    """Routes each message by language and scores it. A result depends on its message and these options alone.

    models: a folder made by `sentistream train`, in place of the shipped models.
    ontology: hotel, restaurant, shopping, customer-service, or the path of a YAML, OWL or SKOS file. Without it, each
        language has its own.
    extra_ontologies: more files, which a message may choose by name.
    scorer: "pirpo" scores Portuguese by the paper's method, with `lexicon` and `window`.
    dialect: the Arabizi spelling to expect. words: a file of your own Arabizi words.
    """

    def __init__(
        self,
        *,
        models: str | Path | None = None,
        ontology: str | Path | None = None,
        extra_ontologies: Iterable[str | Path] = (),
        scorer: str = "default",
        lexicon: str | Path | None = None,
        window: int = 3,
        dialect: Dialect = "dz",
        words: str | Path | None = None,
    ) -> None:
        if dialect not in DIALECTS:
            raise SentistreamError(f"dialect must be one of {', '.join(DIALECTS)}")
        self.settings = PipelineSettings(ModelFolder(models), scorer, lexicon, window, dialect, words)
        self.ontologies = Ontologies(ontology, extra_ontologies)
        self._languages = dict(LANGUAGES)
        self.pipelines: dict[Language, Pipeline] = {
            language: resolve_name(language.pipeline)(language, self.settings)
            for language in dict.fromkeys(self._languages.values())
        }
        self._pipeline_names = {tag: language.tags[tag] for tag, language in self._languages.items()}
        self._wordless = next((language.tag for language in self.pipelines if language.wordless), None)
        # A paper's method is applied to whole messages, as published.
        self._switches = scorer == "default"
        shared = sha256(self.settings.models.checksum.encode())
        for language, pipeline in self.pipelines.items():
            shared.update(pipeline.checksum.encode())
            for path in sorted(path for pattern in _READ_WHEN_SCORING for path in language.data.glob(pattern)):
                shared.update(path.read_bytes())
        checksums, default = self.ontologies.checksums, self.ontologies.default
        unnamed = checksums[default] if default else "".join(checksums[name] for name in self._default_ontologies())
        self._fingerprints: dict[str | None, str] = {
            name: sha256(shared.digest() + checksum.encode()).hexdigest()[:16]
            for name, checksum in (*checksums.items(), (None, unnamed), ("", unnamed))
        }

    def _default_ontologies(self) -> list[str]:
        return sorted({name for language in self.pipelines for name in language.ontologies})

    @cached_property
    def _router(self) -> Router:
        return Router(self.settings.models.load("router"))

    @cached_property
    def _common_words(self) -> CommonWords:
        return CommonWords(self.settings.models.load("common-words"))

    def check(self, message: Message) -> None:
        """Raise InvalidMessage if `analyze` would refuse this message."""
        if message.ontology not in self._fingerprints:
            raise InvalidMessage(f"ontology must be one of {', '.join(self.ontologies)}")
        if message.language:
            read_hint(message.language)

    def warm_up(self) -> None:
        """Load every model and compile every kernel now, so that the first real message is not slow."""
        unhinted = (None, "hotel normal"), (None, "#hotelnormal")
        samples = [*(sample for language in self.pipelines for sample in language.samples), *unhinted]
        texts = [Message(text=text, language=tag, targets=[text]) for tag, text in samples]
        boxes = [Message(title=text, liked=text, disliked=text, language=tag, targets=[text]) for tag, text in samples]
        # Numba compiles again for arrays of another type or layout, which batches of other sizes and shapes give.
        for messages in (texts, texts + boxes, *([message] for message in texts + boxes)):
            self.analyze(messages)
        # A part of a message is scored with the ontology of the whole's language, which takes tables of its own.
        for whole in self._common_words.languages if self._switches else ():
            tags = self._common_words.languages
            batch = Batch([Message(text="hotel")] * len(tags))
            self._score(batch, list(map(self._unscored_result, batch.messages, tags, tags)), tags, [whole] * len(tags))
        if (marker := compiled_marker()) and not marker.exists():
            marker.touch()

    def analyze(self, messages: Iterable[str | dict[str, Any] | Message]) -> list[Result | Erasure]:
        """An answer for each message, in order: a Result, or an Erasure for a deleted one. Raises InvalidMessage."""
        if isinstance(messages, str | dict | Message):
            raise TypeError("analyze takes a list of messages; for one, call analyze([message])[0]")
        answers: list[Result | Erasure] = []
        remaining = iter(messages)
        while chunk := list(map(as_message, islice(remaining, _BATCH_SIZE))):
            live = [message for message in chunk if not message.deleted]
            results = iter(self._analyze_batch(live))
            if len(live) < len(chunk):
                answers += [Erasure(str(one.id), one.source) if one.deleted else next(results) for one in chunk]
            answers += results
        return answers

    def _analyze_batch(self, messages: Sequence[Message]) -> list[Result]:
        if len(messages) > 1 and sum(map(Message.length, messages)) > _BATCH_LENGTH:
            middle = len(messages) // 2
            return self._analyze_batch(messages[:middle]) + self._analyze_batch(messages[middle:])
        batch = Batch(messages, lambda tag: self._common_words.split(tag))
        tags, scripts = self._route(batch)
        results = list(map(self._unscored_result, messages, tags, scripts))
        scored = [tag if tag in self._languages else "" for tag in tags]
        if self._wordless and _NO_SCRIPT in scripts:
            emoji = np.append(0, (batch.tokens.kind == EMOJI).cumsum())[batch.spans].tolist()
            for index, script in enumerate(scripts):
                if script == _NO_SCRIPT and emoji[index][0] < emoji[index][1]:
                    scored[index] = self._wordless
                    results[index].pipeline = self._pipeline_names[self._wordless]
        switching = parts_by_language(batch, scored, self._common_words) if self._switches else {}
        for index in switching:
            scored[index] = ""
        self._score(batch, results, scored, scored)
        if switching:
            self._score_in_parts(switching, results)
        return results

    def _score_in_parts(self, switching: dict[int, list[Message]], results: Sequence[Result]) -> None:
        messages = [part for parts in switching.values() for part in parts]
        owners = [results[index] for index, parts in switching.items() for _ in parts]
        tags = [message.language or "" for message in messages]
        scored = [self._unscored_result(message, tag, "") for message, tag in zip(messages, tags, strict=True)]
        for part, owner in zip(scored, owners, strict=True):
            part.ontology = owner.ontology
        self._score(Batch(messages, self._common_words.split), scored, tags, [owner.language for owner in owners])
        remaining = iter(scored)
        for index, parts in switching.items():
            merge_parts(results[index], list(islice(remaining, len(parts))))

    def _score(self, batch: Batch, results: Sequence[Result], tags: Sequence[str], wholes: Sequence[str]) -> None:
        """Score each message that has a tag. The language of the whole that it is part of chooses the ontology."""
        keys = [(tag, whole, result.ontology) for tag, whole, result in zip(tags, wholes, results, strict=True)]
        groups: dict[tuple[Language, Ontology] | None, list[int]] = defaultdict(list)
        group_of = {key: groups[self._pipeline_and_ontology(*key)] for key in dict.fromkeys(keys)}
        for index, key in enumerate(keys):
            group_of[key].append(index)
        for job, chosen in groups.items():
            if job:
                self.pipelines[job[0]].score(batch.of(chosen), [results[at] for at in chosen], job[1])

    def _pipeline_and_ontology(self, tag: str, whole: str, name: str | None) -> tuple[Language, Ontology] | None:
        return (self._languages[tag], self.ontologies.chosen(name, self._languages[whole].ontologies)) if tag else None

    def _route(self, batch: Batch) -> tuple[list[str], list[str]]:
        for message in batch.messages:
            if message.ontology:
                self.check(message)
        tags = [(message.language and read_hint(message.language)) or "" for message in batch.messages]
        scripts = main_scripts(batch.tokens, batch.spans)
        if not any(tags):
            tags = self._router.languages(batch.tokens, batch.spans, scripts)
        elif unhinted := [index for index, tag in enumerate(tags) if not tag]:
            detected = iter(self._router.languages(batch.tokens, batch.spans[unhinted], scripts[unhinted]))
            tags = [tag or next(detected) for tag in tags]
        return tags, [SCRIPTS[script] for script in scripts.tolist()]

    def _unscored_result(self, message: Message, language: str, script: str) -> Result:
        return replace(
            _BLANK,
            id=None if message.id is None else str(message.id),
            source=message.source,
            subject=None if message.subject is None else str(message.subject),
            created_at=None if message.created_at is None else str(message.created_at),
            title=message.title,
            text=message.text,
            liked=message.liked,
            disliked=message.disliked,
            language_hint=message.language,
            ontology=message.ontology,
            dialect=message.dialect,
            rating=message.rating,
            rating_scale=message.rating_scale,
            metadata=message.metadata,
            language=language,
            script=script,
            pipeline=self._pipeline_names.get(language, "unsupported"),
            concepts=[],
            targets=[Target(term, None, None, None, []) for term in message.targets] if message.targets else [],
            models=self._fingerprints[message.ontology],
        )
