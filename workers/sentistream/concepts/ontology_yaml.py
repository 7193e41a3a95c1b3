"""Reads an ontology from YAML. It walks the nodes, so that every error has a line and "no" stays a word."""

from pathlib import Path

import yaml

from sentistream.concepts.ontology import MAGHREBI_LANGUAGES, Ontology, OntologyConcept
from sentistream.errors import SentistreamError

FORMAT = 1
MAX_TERM_LENGTH = 200
_MAX_NESTING = 8
_MAX_WORDS = 200_000
_WORD_LISTS = {"terms": "terms", "except": "other_senses", "cues": "cues"} | {s: s for s in ("positive", "negative")}
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_yaml(text: str, path: Path) -> Ontology:
    try:
        return _Reader(path).ontology(text)
    except yaml.MarkedYAMLError as error:
        marks = [mark.line + 1 for mark in (error.problem_mark, error.context_mark) if mark]
        context = f" {error.context} from line {marks[-1]}" if error.context else ""
        raise SentistreamError(f"{path}, line {marks[0]}: not valid YAML: {error.problem}{context}") from None
    except yaml.YAMLError as error:
        raise SentistreamError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from None


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._owners: dict[str, str] = {}
        self._words_read = 0

    def ontology(self, text: str) -> Ontology:
        self._check_nesting(text)
        root = yaml.compose(text, _Loader)
        if root is None:
            raise SentistreamError(f"{self._path} is empty; it needs a `concepts:` section")
        top = self._mapping(root, ("format", "name", "concepts"))
        if "format" in top and self._word(top["format"]) != str(FORMAT):
            raise self._error(top["format"], f"this sentistream reads ontology format {FORMAT} only")
        entries = self._entries(top["concepts"]) if "concepts" in top else []
        if not entries:
            raise self._error(root, "it needs a `concepts:` section with at least one concept")
        name = self._word(top["name"]) if "name" in top else self._path.stem
        return Ontology(name, [self._concept(key, body) for key, body in entries])

    def _concept(self, key: yaml.Node, body: yaml.Node) -> OntologyConcept:
        concept = OntologyConcept(self._word(key), self._place(key))
        parts = self._mapping(body, ("parent", "labels", *_WORD_LISTS))
        if "parent" in parts:
            concept.parent = self._word(parts["parent"])
        if "labels" in parts:
            concept.labels = {self._word(tag): self._word(label) for tag, label in self._entries(parts["labels"])}
        for name in _WORD_LISTS.keys() & parts.keys():
            setattr(concept, _WORD_LISTS[name], self._words(parts[name]))
        if "terms" not in parts and "pt" in concept.labels:
            concept.terms = [concept.labels["pt"]]
        concept.maghrebi_labels = [
            label for tag, label in concept.labels.items() if tag.split("-")[0] in MAGHREBI_LANGUAGES
        ]
        for term in concept.terms:
            if (owner := self._owners.setdefault(term.lower(), concept.id)) != concept.id:
                raise self._error(parts.get("terms", key), f"'{term}' is already a term of '{owner}'")
        return concept

    def _check_nesting(self, text: str) -> None:
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_NESTING:
                raise self._error(event, f"it is nested deeper than {_MAX_NESTING} levels; use `parent:` for hierarchy")

    def _entries(self, node: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
        if _is_null(node):
            return []
        if not isinstance(node, yaml.MappingNode):
            raise self._error(node, "expected lines of `name: value`")
        seen = set()
        for key, _ in node.value:
            if (name := self._word(key)) in seen:
                raise self._error(key, f"'{name}' is given twice")
            seen.add(name)
        return list(node.value)

    def _mapping(self, node: yaml.Node, known: tuple[str, ...]) -> dict[str, yaml.Node]:
        entries = self._entries(node)
        for key, _ in entries:
            if key.value not in known:
                raise self._error(key, f"unknown key '{key.value}'; expected one of {', '.join(known)}")
        return {key.value: value for key, value in entries if not _is_null(value)}

    def _words(self, node: yaml.Node) -> list[str]:
        if isinstance(node, yaml.SequenceNode):
            return [self._word(item) for item in node.value]
        return [word.strip() for word in self._word(node).split(",") if word.strip()]

    def _word(self, node: yaml.Node) -> str:
        # Counted as they are read, since aliases can repeat a long list any number of times.
        self._words_read += 1
        if self._words_read > _MAX_WORDS:
            raise self._error(node, f"it has more than the limit of {_MAX_WORDS:,} words")
        if not isinstance(node, yaml.ScalarNode) or not 0 < len(node.value.strip()) <= MAX_TERM_LENGTH:
            raise self._error(node, f"expected a word or phrase of 1 to {MAX_TERM_LENGTH} characters")
        return str(node.value.strip())

    def _place(self, item: yaml.Node | yaml.Event) -> str:
        return f"{self._path}, line {item.start_mark.line + 1 if item.start_mark else 1}"

    def _error(self, item: yaml.Node | yaml.Event, problem: str) -> SentistreamError:
        return SentistreamError(f"{self._place(item)}: {problem}")


def _is_null(node: yaml.Node) -> bool:
    return bool(node.tag == "tag:yaml.org,2002:null")
