"""Kernels: small loops over arrays that Numba compiles.

A kernel allocates nothing: its caller passes every array that it writes to. That lets it run without Numba's reference
counting, which costs more than the work itself wherever one kernel calls another.

A kernel also runs as plain Python, with the same result. For that it uses signed integers only, wraps array items in
`int()` before arithmetic that could overflow their type, and leaves floating-point sums in the order written.
"""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Function = TypeVar("Function", bound=Callable[..., Any])

_interpreting = False


def interpret() -> None:
    """Leave kernels imported from now on as plain Python: for one short text, that beats starting Numba."""
    global _interpreting
    _interpreting = True


@cache
def _source_digest() -> str:
    sources = (path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py")))
    return sha256(b"".join(source for source in sources if b"@kernel" in source)).hexdigest()


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the machine code on disk for later processes."""
    if _interpreting:
        return function
    import numba

    compiled = numba.njit(nogil=True, error_model="numpy", forceinline=True, no_cfunc_wrapper=True, _nrt=False)(
        function
    )
    try:
        compiled.enable_caching()
    except RuntimeError:
        # No folder is writable, so each process compiles for itself.
        return cast(Function, compiled)
    # Numba watches only a kernel's own file, and would keep stale code when a kernel that it calls has changed.
    compiled._cache._cache_file._source_stamp = _source_digest()
    return cast(Function, compiled)
