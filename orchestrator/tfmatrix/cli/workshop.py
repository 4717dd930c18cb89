"""The engine, for the commands that run containers."""

import signal
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

from tfmatrix.build.pipeline import Build, Workshop
from tfmatrix.build.retry import Failure
from tfmatrix.build.stages import STAGES, Event, Orders
from tfmatrix.cli.flags import Selection
from tfmatrix.cli.progress import Progress
from tfmatrix.cli.session import Session
from tfmatrix.cli.text import diagnosis_text, tell
from tfmatrix.engine.connect import connect
from tfmatrix.errors import Error, HostNotReady
from tfmatrix.recipe.recipe import Recipe
from tfmatrix.runner import doctor
from tfmatrix.runner.cell import open_build, remove_strays


@contextmanager
def workshop(session: Session, recipes: Sequence[Recipe], orders: Orders) -> Iterator[Workshop]:
    """The engine and the caches, once the cheap checks have passed."""
    site, cache, catalog = session.site, session.cache, session.catalog
    cache.prepare()
    with connect() as engine:
        remove_strays(engine, cache)
        for finding in doctor.check_machine(engine, cache, session.house.root, site, catalog, recipes, orders.gpus):
            if finding.result == "failed":
                raise HostNotReady(finding.detail)
            if finding.result == "warning":
                tell(f"Warning: {finding.detail}")
        share = doctor.machine_share(engine, site)
        yield Workshop(catalog, site, engine, cache, session.sources, Progress(), share, orders)


@contextmanager
def stopping(stop: threading.Event) -> Iterator[threading.Event]:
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


@contextmanager
def prepared(session: Session, recipe: Recipe, orders: Orders) -> Iterator[Build]:
    """A cell that has been through its stages up to `orders.until`, outside any wheelhouse."""
    with workshop(session, [recipe], orders) as shop, tempfile.TemporaryDirectory() as logs:
        try:
            with open_build(shop, recipe, Path(logs), threading.Event()) as build:
                for stage in STAGES[: STAGES.index(orders.until) + 1]:
                    build.run(stage)
                yield build
        except Failure as failure:
            kind = HostNotReady if failure.diagnosis.kind == "environment" else Error
            text = diagnosis_text(failure.diagnosis.as_json())
            raise kind(f"{recipe.cell.id} failed in {failure.stage}. {text}") from None


def shell(selection: Selection, gpus: str, command: Sequence[str]) -> None:
    session = Session(selection)
    cell = session.one_cell(fetch=True)
    with prepared(session, session.recipe(cell), Orders("source", gpus)) as build:
        try:
            build.run("configure")
        except Failure as failure:  # which may be why the shell is wanted
            build.attempts.note(f"configure failed: {failure.diagnosis.cause}")
        build.shop.listener(Event(cell.id, "end", "`build_1` runs this cell's Bazel command; `tf_bazel` any other."))
        raise typer.Exit(build.shop.engine.interact(build.shell_job("/recipe/stages/shell.sh", *command)))
