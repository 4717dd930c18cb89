import os
import re
import shutil
import time
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from faults import dead_address
from formats import STORED, check_provenance, stored
from grounds import Server
from houses import publish, record
from tfmatrix.build.stages import Orders
from tfmatrix.errors import BadInput, Error
from tfmatrix.plan.cell import Cell
from tfmatrix.runner.night import junit, tell_changes
from tfmatrix.settings import Site
from tfmatrix.wheelhouse.house import Wheelhouse
from tfmatrix.wheelhouse.records import Manifest, Result
from tfmatrix.wheelhouse.report import refresh, standings

CELL = "2.2.0-cpu-py3.7"


@pytest.fixture
def house(tmp_path):
    return Wheelhouse(tmp_path / "wheelhouse")


def state(house):
    (standing,) = standings(house, house.manifests(), "")
    return standing.state


def test_stored_records_of_format_1_open_whole():
    for kind, name in ((Manifest, "manifest-1.json"), (Result, "result-1.json")):
        assert stored(name).items() <= kind.model_validate_json((STORED / name).read_bytes()).model_dump().items()
    assert Cell.model_validate(stored("manifest-1.json")["cell"]).label == "cpu"


def test_a_publication_cut_short_leaves_the_last_good_build(house, monkeypatch):
    wheel = publish(house, CELL, "good")
    rename = Path.rename
    monkeypatch.setattr(Path, "rename", lambda path, to: 1 / 0 if path.suffix == ".incoming" else rename(path, to))
    with pytest.raises(ZeroDivisionError):
        publish(house, CELL, "new")
    house.recover(CELL)
    assert b"good" in wheel.read_bytes()
    assert house.stale(CELL, stored("manifest-1.json")["inputs"], None, Orders()) is None
    assert house.stale(CELL, {"patches": "other"}, None, Orders()) == "its patches or overlay changed"

    (wheel.parent / "manifest.json").write_text('{"version": 2}')
    with pytest.raises(BadInput, match="from a later tfmatrix"):
        house.manifest(CELL)


def test_the_statement_and_the_sbom_are_valid(house):
    download = {"name": "eigen", "url": "http://localhost/a b.tar.gz", "sha256": "ab" * 32}
    sbom = check_provenance(publish(house, CELL, downloads=[download, download | {"sha256": ""}]).parent)
    assert {"eigen", "make", "numpy"} <= {each["name"] for each in sbom["components"]}


def linked(house, flavour):
    page = house.root / "simple" / flavour / "tensorflow/index.html"
    return [(page.parent / unquote(link)).resolve() for link in re.findall(r'href="([^#]+)#sha256=', page.read_text())]


def test_each_flavour_has_its_own_index(house):
    for name in (CELL, "2.2.0-cpu-py3.8", "1.13.1-cpu-py3.7", "2.2.0-cuda10.1-py3.7", f"{CELL}-debug"):
        publish(house, name, name)
    refresh(house)
    assert [len(linked(house, flavour)) for flavour in ("cpu", "cuda10.1", "cpu-debug")] == [3, 1, 1]
    assert 'data-requires-python="&gt;=3.6"' in (house.root / "simple/cpu/tensorflow/index.html").read_text()
    shutil.rmtree(house.root / f"{CELL}-debug")
    refresh(house)
    assert re.findall('href="(.*?)"', (house.root / "simple/index.html").read_text()) == ["cpu/", "cuda10.1/"]
    assert not (house.root / "simple/cpu-debug").exists()


def test_a_replaced_wheel_stays_an_hour_for_a_pip_that_read_the_old_page(house):
    content = publish(house, CELL, "old").read_bytes()
    refresh(house)
    (old,) = linked(house, "cpu")
    publish(house, CELL, "new")
    refresh(house)
    refresh(house)
    assert (old.read_bytes(), linked(house, "cpu") != [old]) == (content, True)
    os.utime(old.with_name(".retired"), (time.time() - 3700,) * 2)
    refresh(house)
    assert not old.parent.exists()


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        (["built", "failed compile"], "failed"),
        (["built", "failed compile", "up-to-date"], "built"),
        (["built", "failed fetch", "rehearsed fetch"], "built"),
        (["built", "failed compile", "rehearsed fetch"], "failed"),
        (["built", "interrupted"], "interrupted"),
        (["not-started", "rehearsed fetch"], "rehearsed"),
        (["not-started"], "not-started"),
    ],
)
def test_a_cells_state_follows_its_history_which_pruning_keeps(house, runs, expected):
    if runs[0] == "built":
        publish(house, CELL)
    for run in runs:
        record(house, CELL, run.split()[0], stage=run.partition(" ")[2] or None)
    assert state(house) == expected
    house.prune(keep=1)
    assert (state(house), bool(house.last_built(CELL))) == (expected, runs[0] == "built")


def test_a_missing_file_or_folder_shows_as_damage(house):
    wheel = publish(house, CELL)
    record(house, CELL, "built")
    wheel.unlink()
    refresh(house)
    assert state(house) == "damaged"
    shutil.rmtree(wheel.parent)
    assert state(house) == "damaged"


def test_junit_holds_any_log_text(house):
    results = [record(house, CELL, "failed", "<b>\x1b[0m\x00&"), record(house, CELL, "interrupted")]
    suite = ElementTree.fromstring(junit(results, []))
    assert [suite.get(name) for name in ("tests", "failures", "skipped")] == ["2", "1", "1"]
    assert suite.find("*/failure").get("message") == "<b>[0m&"


def test_a_webhook_that_was_down_is_told_the_next_night_and_its_address_stays_secret(house, tmp_path):
    house.prepare()
    failed = [record(house, CELL, "failed", "A cause.")]
    with pytest.raises(Error, match=r"^The webhook failed \(ConnectionError\)\.[^/]*$"):
        tell_changes(failed, house, Site(webhook=f"http://{dead_address()}/token"))
    with Server(tmp_path) as server:
        site = Site(webhook=server.url.replace("://", "://me:secret@"))
        for results in (failed, failed, [record(house, CELL, "interrupted")], [record(house, CELL, "built")]):
            tell_changes(results, house, site)
        server.shutdown()
    assert [news["text"] for news in server.posted] == [f"{CELL} broke in compile: A cause.", f"{CELL} recovered"]
    assert site.container_environment == {}
