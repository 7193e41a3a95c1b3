"""A folder of models. Each model is NAME.json, with its format version and settings, and NAME.npz, with its arrays."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from sentistream.errors import SentistreamError

FORMAT = 1
SHIPPED = Path(__file__).parent / "models"
NAMES = ("router", "network", "portuguese", "concepts", "transliteration", "arabizi")


@dataclass(frozen=True)
class Model:
    settings: dict[str, Any]
    arrays: Mapping[str, NDArray[Any]]


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def save_model(folder: Path, name: str, model: Model) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(folder / f"{name}.npz", allow_pickle=False, **model.arrays)
    header = {"format": FORMAT, "sha256": _digest(folder / f"{name}.npz"), "settings": model.settings}
    header["checksum"] = _checksum(header)
    (folder / f"{name}.json").write_bytes(orjson.dumps(header, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))


def _checksum(header: dict[str, Any]) -> str:
    return sha256(orjson.dumps([header.get("sha256"), header.get("settings")], option=orjson.OPT_SORT_KEYS)).hexdigest()


class ModelFolder:
    """Checks a folder at once, and reads a model's arrays when it is first needed."""

    def __init__(self, path: str | Path | None = None) -> None:
        self.path = SHIPPED if path is None else Path(path)
        if not self.path.is_dir():
            raise SentistreamError(f"{self.path} is not a folder of models; `sentistream train` makes one")
        self._headers = {name: self._read_header(name) for name in NAMES}
        self.checksum = "".join(header["checksum"] for header in self._headers.values())

    def load(self, name: str) -> Model:
        with np.load(self.path / f"{name}.npz", allow_pickle=False) as arrays:
            return Model(self._headers[name]["settings"], dict(arrays))

    def _read_header(self, name: str) -> dict[str, Any]:
        header_path, arrays_path = self.path / f"{name}.json", self.path / f"{name}.npz"
        try:
            header: dict[str, Any] = orjson.loads(header_path.read_bytes())
            newer = header["format"] > FORMAT
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            raise self._damaged(header_path) from None
        if newer:
            raise SentistreamError(
                f"{header_path} has model format {header['format']}, newer than the {FORMAT} that this sentistream "
                "reads; upgrade sentistream"
            )
        if header.get("checksum") != _checksum(header):
            raise self._damaged(header_path)
        # The installer has checked the shipped arrays, and hashing them would slow every start.
        if self.path != SHIPPED and not (arrays_path.is_file() and _digest(arrays_path) == header["sha256"]):
            raise self._damaged(arrays_path)
        return header

    @staticmethod
    def _damaged(path: Path) -> SentistreamError:
        return SentistreamError(f"{path} is missing or damaged; copy the models again, or make them with `train`")
