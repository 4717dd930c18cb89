"""Many cells on this machine."""

import shutil
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from multiprocessing.pool import ThreadPool

from tfmatrix.build.attempts import ENGINE_LOST
from tfmatrix.build.host import DISK_PER_CELL, GIB, Share
from tfmatrix.build.pipeline import Workshop
from tfmatrix.build.stages import Event
from tfmatrix.recipe.recipe import Recipe
from tfmatrix.runner.cell import Orders, run_cell
from tfmatrix.wheelhouse.house import Wheelhouse, now
from tfmatrix.wheelhouse.records import Result

# Beyond about this much, one Bazel spends long stretches on a few slow files and leaves cores idle.
_ENOUGH_FOR_A_CELL = Share(cores=16, memory=34 * GIB)
_TIME_TO_STOP = 20


def lanes(recipes: Sequence[Recipe]) -> list[list[Recipe]]:
    """Cells that differ only in Python go one after another, so that the later ones find their C++ compiled."""
    grouped: dict[str, list[Recipe]] = {}
    for recipe in recipes:
        grouped.setdefault(recipe.cell.id.replace(f"-py{recipe.cell.python}", "", 1), []).append(recipe)
    return list(grouped.values())


def cells_at_once(machine: Share, free_disk: int) -> int:
    enough = _ENOUGH_FOR_A_CELL
    return max(1, min(machine.cores // enough.cores, machine.memory // enough.memory, free_disk // DISK_PER_CELL))


@dataclass
class Run:
    shop: Workshop
    house: Wheelhouse
    orders: Orders
    stop: threading.Event = field(default_factory=threading.Event)
    results: dict[str, Result] = field(default_factory=dict)
    host_failed: bool = False

    def build(self, recipes: Sequence[Recipe]) -> list[Result]:
        """Each cell's result, in order. Setting `stop` ends the run within seconds."""
        queue, machine = lanes(recipes), self.shop.share
        fitting = cells_at_once(machine, shutil.disk_usage(self.shop.cache.root).free)
        width = min(len(queue), self.shop.site.parallel or fitting)
        self.shop = replace(self.shop, share=Share(max(1, machine.cores // width), machine.memory // width))
        with ThreadPool(width) as pool:
            pending = pool.map_async(self._lane, queue, chunksize=1)
            while not (pending.ready() or self.stop.is_set()):
                pending.wait(0.2)
            pending.wait(_TIME_TO_STOP)  # work on the host, such as packing an archive, is left behind
            if pending.ready():
                pending.get()
        ids = [recipe.cell.id for recipe in recipes]
        return [self.results.get(name) or Result(id=name, state="not-started", started=now()) for name in ids]

    def _lane(self, recipes: list[Recipe]) -> None:
        for recipe in recipes:
            if self.stop.is_set():
                return
            try:
                result = run_cell(self.shop, self.house, recipe, self.orders, self.stop)
            except BaseException:
                self.stop.set()
                raise
            self.host_failed |= self._is_the_hosts_fault(result)
            self.results[result.id] = result
            self.shop.listener(Event(result.id, "end", result.state))
            if self.host_failed or (self.orders.fail_fast and result.state == "failed"):
                self.stop.set()
            elif result.state != "up-to-date" and not self.stop.is_set():
                self.shop.cache.reclaim(keep=self.shop.site.cache_limit)

    def _is_the_hosts_fault(self, result: Result) -> bool:
        """Whether a failure would strike every cell: the engine is gone, or a second cell fails as one did."""
        if not (diagnosis := result.diagnosis):
            return False
        earlier = [other.diagnosis["cause"] for other in list(self.results.values()) if other.diagnosis]
        return diagnosis["cause"] == ENGINE_LOST or (
            diagnosis["class"] == "environment" and diagnosis["cause"] in earlier
        )
