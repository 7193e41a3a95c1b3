"""Rebuilds the shipped models from a folder of the public corpora."""

from collections.abc import Collection, Iterator
from importlib.util import find_spec
from pathlib import Path

from sentistream.errors import SentistreamError
from sentistream.store import NAMES, Model, ModelFolder, save_model
from sentistream.training.arabizi import build_arabizi
from sentistream.training.portuguese.calibration import calibrate
from sentistream.training.router import build_router
from sentistream.training.transliteration import build_transliteration

_EXTRAS = {
    "router": ("wordfreq", "rebuild"),
    "transliteration": ("wordfreq", "rebuild"),
    "network": ("torch", "distil"),
}


def _build(name: str, data: Path, folder: Path, encoder: str) -> Model:
    if name == "router":
        return build_router(data)
    if name == "transliteration":
        return build_transliteration(data)
    if name == "arabizi":
        return build_arabizi(data, ModelFolder(folder).load("transliteration"))
    if name == "network":
        from sentistream.training.portuguese.distil import distil_network

        return distil_network(data, encoder)
    return calibrate(folder, name, data)


def rebuild(names: Collection[str], data: Path, folder: Path, encoder: str) -> Iterator[str]:
    """Replace these models in a folder, each after those that it rests on. Yields each name as its turn comes."""
    if not data.is_dir():
        raise SentistreamError(f"{data} is not a folder; docs/model-card.md lists the corpora and their layout")
    for name in _EXTRAS.keys() & names:
        package, extra = _EXTRAS[name]
        if not find_spec(package):
            raise SentistreamError(
                f"rebuilding the {name} model needs {package}: install the project's [{extra}] extra"
            )
    for name in NAMES:
        if name in names:
            yield name
            save_model(folder, name, _build(name, data, folder, encoder))
