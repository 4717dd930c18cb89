"""Where a cell's source comes from."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tfmatrix.errors import BadInput
from tfmatrix.plan.options import Extras
from tfmatrix.settings import Site


@dataclass(frozen=True)
class Origin:
    kind: Literal["git", "archive", "folder"]
    location: str
    ref: str = ""
    sha256: str | None = None

    @property
    def remote(self) -> bool:
        return "://" in self.location


def origin_of(tf: str, extras: Extras, folder: Path, site: Site) -> Origin:
    source = extras.source
    ref = f"v{tf}" if re.match(r"\d+\.\d", tf) else tf
    if source is None:
        return Origin("git", site.tensorflow_git, ref)
    if re.fullmatch(r"https?://.*\.(zip|tgz|tar(\.\w+)?)", source):
        return Origin("archive", source, sha256=extras.source_sha256)
    if re.match(r"(https?|git|ssh|file)://|\w[\w.-]*@[\w.-]+:", source):
        return Origin("git", source, ref)
    path = (folder / Path(source).expanduser()).resolve()
    if not path.exists():
        raise BadInput(f"The source {path} does not exist.")
    return Origin("folder" if path.is_dir() else "archive", str(path), sha256=extras.source_sha256)
