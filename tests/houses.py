"""Wheelhouses made with no engine, through the production publishing code."""

import tempfile
import zipfile
from pathlib import Path

from formats import stored
from tfmatrix.wheelhouse.house import now
from tfmatrix.wheelhouse.records import Manifest, Result


def cell_of(name):
    tf, cuda, python = name.split("-")[:3]
    chosen = {"id": name, "tf": tf, "version": tf, "cuda": cuda.removeprefix("cuda"), "python": python[2:]}
    return stored("manifest-1.json")["cell"] | chosen


def publish(house, name, content="", **changes):
    cell, kept = cell_of(name), stored("manifest-1.json")
    label = "cpu" if cell["cuda"] == "cpu" else f"cu{cell['cuda'].replace('.', '')}"
    pins = kept["pins"] | {"apt": {"make": "4.3-4.1"}, "conda": {}}  # fewer, to be quick
    manifest = Manifest.model_validate(kept | {"cell": cell, "pins": pins, "files": {}, "links": {}} | changes)
    house.prepare()
    with tempfile.TemporaryDirectory() as finished:
        file = f"tensorflow-{cell['tf']}+{label}-py{cell['python'].replace('.', '')}-none-any.whl"
        with zipfile.ZipFile(Path(finished, file), "w") as wheel:
            wheel.writestr("tensorflow.dist-info/METADATA", f"Requires-Python: >=3.6\n\n{content}")
        house.publish(name, Path(finished), manifest, [])
    return house.root / name / file


def record(house, name, state, log="", **rest):
    result = Result(id=name, state=state, started=now(), cell=cell_of(name), **rest)
    if state == "failed":
        path = house.logs(name, result.started) / "05-compile.log"
        path.parent.mkdir(parents=True)
        path.write_text(log)
        result.log, result.stage = path.relative_to(house.root).as_posix(), result.stage or "compile"
        result.diagnosis = {"class": "source", "cause": log, "evidence": [log], "remedy": "Patch it."}
    house.record(result)
    return result
