"""The ontologies that an analyzer offers: the shipped ones, read when first needed, and the user's files."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from sentistream.concepts.ontology import Ontology
from sentistream.concepts.ontology_yaml import parse_yaml
from sentistream.errors import SentistreamError

_SHIPPED = {path.stem: path for path in sorted((Path(__file__).parent / "data").glob("*.yaml"))}


class Ontologies(Mapping[str, Ontology]):
    """By name. A file with the name of a shipped ontology replaces it."""

    def __init__(self, default: str | Path = "hotel", extra: Iterable[str | Path] = ()) -> None:
        self._loaded: dict[str, Ontology] = {}
        self.checksums = {name: sha256(path.read_bytes()).hexdigest() for name, path in _SHIPPED.items()}
        for path in extra:
            self._add(Path(path))
        named = isinstance(default, str) and default in self.checksums
        self.default = str(default) if named else self._add(Path(default))
        # The other shipped ontologies have Portuguese terms only. A user's own is for every language.
        self.maghrebi_default = self.default if self.default in self._loaded else "customer-service"

    def _add(self, path: Path) -> str:
        from sentistream.files.whole import read_whole

        if not path.is_file():
            raise SentistreamError(f"the ontology '{path}' is neither a file nor one of {', '.join(self)}")
        text = read_whole(path)
        if path.suffix.lower() in (".owl", ".rdf", ".rdfs", ".skos", ".xml", ".ttl", ".nt"):
            from sentistream.concepts.ontology_rdf import parse_rdf

            ontology = parse_rdf(text, path)
        else:
            ontology = parse_yaml(text, path)
        if not any(concept.terms or concept.cues or concept.maghrebi_labels for concept in ontology.concepts):
            raise SentistreamError(
                f"{path}: no concept has a term, or a Portuguese, Arabic or French label, so none could be found"
            )
        checksum = sha256(text.encode()).hexdigest()
        if ontology.name in self._loaded and self.checksums[ontology.name] != checksum:
            raise SentistreamError(f"{path}: another ontology file is also named '{ontology.name}'")
        self._loaded[ontology.name], self.checksums[ontology.name] = ontology, checksum
        return ontology.name

    def __getitem__(self, name: str) -> Ontology:
        if name not in self._loaded:
            self._loaded[name] = parse_yaml(_SHIPPED[name].read_text("utf-8"), _SHIPPED[name])
        return self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.checksums)

    def __len__(self) -> int:
        return len(self.checksums)
