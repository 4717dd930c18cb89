"""The commands that run containers for a cell: build and shell."""

import re
import signal
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import typer

from tfmatrix.build.pipeline import Build, Workshop
from tfmatrix.build.retry import Failure
from tfmatrix.build.stages import STAGES, Event
from tfmatrix.cli.flags import Running, Selection
from tfmatrix.cli.planning import remarks_on
from tfmatrix.cli.progress import Progress
from tfmatrix.cli.session import Session
from tfmatrix.cli.text import cell_table, diagnosis_text, duration, print_json, table, tell
from tfmatrix.engine.connect import connect
from tfmatrix.errors import BadInput, Error, HostNotReady
from tfmatrix.plan.cell import Cell
from tfmatrix.plan.matrix import Plan
from tfmatrix.recipe.recipe import Recipe
from tfmatrix.recipe.render import render
from tfmatrix.runner import doctor
from tfmatrix.runner.cell import Orders, open_build, remove_strays
from tfmatrix.runner.local import Run
from tfmatrix.wheelhouse.records import Result

INTERRUPTED = 130


def build(selection: Selection, running: Running, until: str, as_json: bool) -> None:
    if until not in STAGES:
        raise BadInput(f"--until takes one of {', '.join(STAGES)}.")
    session = Session(selection, running.jobs, running.parallel)
    planned = session.plan(fetch=True)
    if not planned.cells:
        raise BadInput(f"None of the selected cells can be built.\n{remarks_on(planned)}")
    tell(f"{cell_table(planned.cells)}\n{remarks_on(planned)}".rstrip())
    recipes = [render(cell, session.catalog, session.site) for cell in planned.cells]
    session.house.prepare()
    with workshop(session, recipes, running.gpus, verify=not running.no_verify) as shop:
        run = Run(shop, session.house, Orders(until, running.rebuild, running.fail_fast))
        with _stopping(run.stop) as interrupted:
            results = run.build(recipes)
    _report(session, planned, results, as_json)
    if interrupted.is_set():
        raise typer.Exit(INTERRUPTED)
    failures = [result.diagnosis["class"] for result in results if result.diagnosis]
    if run.host_failed or failures == ["environment"] * len(results):
        raise HostNotReady("This machine is not ready: what went wrong would strike every cell.")
    if failures:
        raise typer.Exit(Error.exit_code)


def checked_gpus(gpus: str) -> str:
    if not re.fullmatch(r"auto|all|none|(\d+|(GPU|MIG)-[\w/-]+)(,(\d+|(GPU|MIG)-[\w/-]+))*", gpus):
        raise BadInput(f"--gpus takes auto, all, none, or ids such as 0,1, not '{gpus}'.")
    return gpus


@contextmanager
def workshop(session: Session, recipes: Sequence[Recipe], gpus: str, *, verify: bool = True) -> Iterator[Workshop]:
    """The engine and the caches, once the cheap checks have passed."""
    site, cache = session.site, session.cache
    checked_gpus(gpus)
    cache.prepare()
    with connect() as engine:
        remove_strays(engine, cache)
        for finding in doctor.check_machine(engine, cache, session.house.root, site, session.catalog, recipes, gpus):
            if finding.result == "failed":
                raise HostNotReady(finding.detail)
            if finding.result == "warning":
                tell(f"Warning: {finding.detail}")
        share = doctor.machine_share(engine, site)
        yield Workshop(session.catalog, site, engine, cache, session.sources, Progress(), share, gpus, verify)


@contextmanager
def _stopping(stop: threading.Event) -> Iterator[threading.Event]:
    """Turn signals into a request to stop, which a second signal cannot cut short."""
    interrupted = threading.Event()

    def handle(*_: object) -> None:
        interrupted.set()
        stop.set()

    numbers = [signal.SIGINT, signal.SIGTERM]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield interrupted
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _report(session: Session, planned: Plan, results: Sequence[Result], as_json: bool) -> None:
    root = session.selection.output
    rows: list[dict[str, Any]] = []
    for result in results:
        if result.diagnosis:
            tell(f"\n{result.id} failed in {result.stage}. {diagnosis_text(result.diagnosis)}")
        published = result.state in ("built", "up-to-date")
        paths = {"folder": str(root / result.id) if published else None, "log": result.log and str(root / result.log)}
        rows.append(result.model_dump(exclude={"version"}) | paths)
    if as_json:
        print_json({"cells": rows, "skipped": [asdict(each) for each in planned.skipped]})
        return
    tell("")
    lines = [[row["id"], row["state"], duration(row["seconds"]), row["folder"] or row["log"] or ""] for row in rows]
    print(table([["CELL", "RESULT", "TIME", "PATH"], *lines]))


def one_cell(planned: Plan) -> Cell:
    if len(planned.cells) != 1:
        raise BadInput(f"This selects {len(planned.cells)} cells. Choose one with --cell or --tf.")
    return planned.cells[0]


@contextmanager
def prepared(session: Session, cell: Cell, gpus: str, stages: Sequence[str]) -> Iterator[Build]:
    """A cell that has been through some stages, outside any wheelhouse."""
    recipe = render(cell, session.catalog, session.site)
    with workshop(session, [recipe], gpus) as shop, tempfile.TemporaryDirectory() as logs:
        try:
            with open_build(shop, recipe, Path(logs), threading.Event()) as build:
                for stage in stages:
                    build.run(stage)
                yield build
        except Failure as failure:
            kind = HostNotReady if failure.diagnosis.kind == "environment" else Error
            raise kind(f"{cell.id} failed in {failure.stage}. {diagnosis_text(failure.diagnosis.as_json())}") from None


def shell(selection: Selection, gpus: str, command: Sequence[str]) -> None:
    session = Session(selection)
    cell = one_cell(session.plan(fetch=True))
    with prepared(session, cell, gpus, STAGES[:2]) as build:
        try:
            build.run("configure")
        except Failure as failure:  # which may be why the shell is wanted
            build.attempts.note(f"configure failed: {failure.diagnosis.cause}")
        build.shop.listener(Event(cell.id, "end", "`build_1` runs this cell's Bazel command; `tf_bazel` any other."))
        raise typer.Exit(build.shop.engine.interact(build.shell_job("/recipe/stages/shell.sh", *command)))
