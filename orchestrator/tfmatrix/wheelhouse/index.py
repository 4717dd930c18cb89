"""The pip index (PEP 503): one for each flavour, so that pip cannot pick another CUDA."""

import os
import shlex
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

from tfmatrix import files
from tfmatrix.wheelhouse.records import File, Manifest

_GRACE = 3600  # for a pip that has read a page to fetch a wheel that was then replaced


@dataclass(frozen=True)
class Wheel:
    cell: str
    name: str
    file: File
    flavour: str

    @property
    def project(self) -> str:
        return self.name.split("-")[0].lower().replace("_", "-").replace(".", "-")

    def pip_command(self, wheelhouse_url: str) -> str:
        """As an extra index it leaves dependencies to pip's own. No wheel there has the version's label."""
        index = f"{wheelhouse_url.rstrip('/')}/simple/{self.flavour}/"
        return shlex.join(["pip", "install", "--extra-index-url", index, f"{self.project}=={self.name.split('-')[1]}"])


def wheels(cell: str, manifest: Manifest) -> list[Wheel]:
    """A flavour is a cell's id without its release and its Python, which pip tells apart by itself."""
    flavour = cell.replace(f"-py{manifest.cell['python']}", "", 1).removeprefix(f"{manifest.cell['version']}-")
    return [Wheel(cell, name, file, flavour) for name, file in manifest.files.items() if name.endswith(".whl")]


def write_index(root: Path, manifests: Mapping[str, Manifest]) -> None:
    simple = root / "simple"
    listed = [each for cell, manifest in manifests.items() for each in wheels(cell, manifest)]
    listed = [wheel for wheel in listed if (root / wheel.cell / wheel.name).exists()]
    for wheel in listed:
        _keep(root / wheel.cell / wheel.name, simple / "files" / wheel.file.sha256)
    pages = dict(_pages(listed))
    for folder, links in pages.items():
        page = f'<!DOCTYPE html>\n<meta charset="utf-8">\n<title>{escape(folder or "Flavours")}</title>\n{links}'
        files.write_whole(simple / folder / "index.html", page)
    for page_file in list(simple.glob("*/**/index.html")):
        if page_file.parent.relative_to(simple).as_posix() not in pages:
            files.remove(page_file.parent)
    hashes = {wheel.file.sha256 for wheel in listed}
    for kept in simple.glob("files/*"):
        if kept.name not in hashes:
            _retire(kept)


def _pages(listed: list[Wheel]) -> Iterator[tuple[str, str]]:
    """Each folder's links, a page before any that links to it."""
    tree: dict[str, dict[str, list[Wheel]]] = {}
    for wheel in listed:
        tree.setdefault(wheel.flavour, {}).setdefault(wheel.project, []).append(wheel)
    for flavour, projects in tree.items():
        for project, found in projects.items():
            yield f"{flavour}/{project}", "".join(map(_link, found))
        yield flavour, _folders(projects)
    yield "", _folders(tree)


def _folders(names: Iterable[str]) -> str:
    return "".join(f'<a href="{quote(name)}/">{escape(name)}</a><br>\n' for name in sorted(names))


def _link(wheel: Wheel) -> str:
    sha256, pythons = wheel.file.sha256, wheel.file.requires_python
    requires = f' data-requires-python="{escape(pythons)}"' if pythons else ""
    return (
        f'<a href="../../files/{sha256}/{quote(wheel.name)}#sha256={sha256}"{requires}>{escape(wheel.name)}</a><br>\n'
    )


def _keep(wheel: Path, folder: Path) -> None:
    """A hard link under the wheel's hash, whose bytes stay while the cell's folder is replaced."""
    link, partial = folder / wheel.name, folder / ".partial"
    if not (link.exists() and link.samefile(wheel)):
        folder.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        os.link(wheel, partial)
        partial.replace(link)
    (folder / ".retired").unlink(missing_ok=True)


def _retire(folder: Path) -> None:
    marker = folder / ".retired"
    if not marker.exists():
        marker.touch()
    elif time.time() - marker.stat().st_mtime > _GRACE:
        files.remove(folder)
