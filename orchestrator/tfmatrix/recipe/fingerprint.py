"""What a cell's bytes depend on, part by part, so that a rebuild can say what changed."""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from tfmatrix.artifacts.archive import sha256
from tfmatrix.recipe.recipe import Recipe

_COMMENT = re.compile(rb"^\s*#.*\n", re.MULTILINE)
# Site settings, downloads and checks change no byte of a result.
_BUILD_SCRIPTS = ("common", "source", "configure", "fetch", "compile", "package", "test")


def fingerprint(recipe: Recipe, source: str) -> dict[str, str]:
    """`source` is the source's identity."""

    def text(*names: str) -> str:
        contents = (recipe.files.get(name) for name in names)
        return _digest(_COMMENT.sub(b"", content) for content in contents if isinstance(content, bytes))

    inputs = [
        content if isinstance(content, bytes) else hash_tree(content).encode()
        for name, content in recipe.files.items()
        if name.startswith("inputs/")
    ]
    return {
        "source": source,
        "toolchain": text("Dockerfile"),
        "recipe": text(*(f"stages/{name}.sh" for name in _BUILD_SCRIPTS)),
        "patches": _digest(inputs),
        "packaging": _digest(part.encode() for part in (recipe.cell.label, *recipe.needs.bounds)),
    }


def hash_tree(root: Path) -> str:
    """A hash of what the source stage copies from a folder: names, contents, links and executable bits."""
    entries = []
    for folder, folders, files in os.walk(root):
        left_out = {".git", "__pycache__"}
        if folder == str(root):
            left_out |= {
                ".tf_configure.bazelrc",
                "wheelhouse",
                *(name for name in folders + files if name.startswith("bazel-")),
            }
        for name in set(folders + files) - left_out:
            path = Path(folder, name)
            if path.is_symlink():
                entries.append(f"{path.relative_to(root)} -> {path.readlink()}")
            elif path.is_file():
                entries.append(f"{path.relative_to(root)} {path.stat().st_mode & 0o100} {sha256(path)}")
        folders[:] = set(folders) - left_out
    return _digest(map(os.fsencode, sorted(entries)))


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()
