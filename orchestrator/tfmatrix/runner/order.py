"""Which cells a run must build, and in what order. None of it needs an engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from filelock import FileLock, Timeout

from tfmatrix.build.source import Sources
from tfmatrix.build.stages import REHEARSED, Orders
from tfmatrix.recipe.recipe import Recipe
from tfmatrix.wheelhouse.house import Wheelhouse, now
from tfmatrix.wheelhouse.records import Result


@dataclass(frozen=True)
class Task:
    recipe: Recipe
    orders: Orders


def attempted(recipe: Recipe, sources: Sources) -> dict[str, str]:
    """What must change before a cell that failed is worth another try."""
    return sources.inputs(recipe) | {"pins": recipe.pins.digest if recipe.pins else ""}


def judge(recipe: Recipe, house: Wheelhouse, sources: Sources, orders: Orders) -> Result | str:
    """A cell's result if building it would change nothing, or else why to build it."""
    if orders.until != "publish":
        return "a rehearsal"
    if orders.rebuild:
        return "a rebuild was asked for"
    name = recipe.cell.id
    why = house.stale(name, sources.inputs(recipe), recipe.pins, orders)
    if why is None:
        return Result(id=name, state="up-to-date", started=now(), cell=recipe.cell.toolchain)
    last = house.latest(name)
    if last and last.fails_with and not orders.retry_failed and last.fails_with == attempted(recipe, sources):
        return last.model_copy(update={"seconds": 0, "remembered": True})
    return why


def settle(
    recipes: Sequence[Recipe], house: Wheelhouse, sources: Sources, orders: Orders
) -> tuple[dict[str, Result], list[Task]]:
    """The results that are known already, and the work that is left."""
    results, tasks = {}, []
    for recipe in recipes:
        name = recipe.cell.id
        try:
            with FileLock(house.lock(name), blocking=False):
                house.recover(name)
                result = judge(recipe, house, sources, orders)
                if isinstance(result, Result) and result.state == "up-to-date":
                    _close_history(house, result, orders)
        except Timeout:  # another run is building it, so it is judged when its turn comes
            result = ""
        if isinstance(result, str):
            tasks.append(Task(recipe, orders))
            if house.latest(name) is None and orders.until == "publish":
                house.record(Result(id=name, state="not-started", started=now(), cell=recipe.cell.toolchain))
            continue
        results[name] = result
        if orders.rehearse and result.state == "up-to-date":
            tasks.append(Task(recipe, replace(orders, until=REHEARSED[-1], cold=("downloads", "compiled"))))
    return results, tasks


def _close_history(house: Wheelhouse, result: Result, orders: Orders) -> None:
    """A cell whose breaking change was undone is good again. A failed rehearsal waits for the next one."""
    last = house.latest(result.id)
    if last and last.state in ("failed", "interrupted") and not (orders.rehearse and last.stage in REHEARSED):
        house.record(result)


def lanes(tasks: Sequence[Task], last: Mapping[str, Result | None]) -> list[list[Task]]:
    """At night, unfinished cells go first, then those that have waited longest, and rehearsals last.
    Cells that differ only in Python go one after another, so that the later ones find their C++ compiled."""

    def urgency(task: Task) -> tuple[bool, int, str]:
        result = last[task.recipe.cell.id] if task.orders.in_turn else None
        rank = {"interrupted": 0, "not-started": 1}.get(result.state, 2) if result else 1
        return bool(task.orders.cold), rank, result.started if result else ""

    grouped: dict[tuple[str, Orders], list[Task]] = {}
    for task in sorted(tasks, key=urgency):
        cell = task.recipe.cell
        grouped.setdefault((cell.id.replace(f"-py{cell.python}", "", 1), task.orders), []).append(task)
    return list(grouped.values())
