"""Many cells on this machine."""

import shutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from multiprocessing.pool import ThreadPool

from tfmatrix.build.attempts import ENGINE_LOST
from tfmatrix.build.host import DISK_PER_CELL, GIB, Share
from tfmatrix.build.pipeline import Workshop
from tfmatrix.build.stages import Event
from tfmatrix.runner.cell import run_cell
from tfmatrix.runner.order import Task, lanes
from tfmatrix.wheelhouse.house import Wheelhouse
from tfmatrix.wheelhouse.records import Result
from tfmatrix.wheelhouse.report import refresh

# Beyond about this much, one Bazel spends long stretches on a few slow files and leaves cores idle.
_ENOUGH_FOR_A_CELL = Share(cores=16, memory=34 * GIB)
_TIME_TO_STOP = 20


def cells_at_once(machine: Share, free_disk: int) -> int:
    enough = _ENOUGH_FOR_A_CELL
    return max(1, min(machine.cores // enough.cores, machine.memory // enough.memory, free_disk // DISK_PER_CELL))


@dataclass
class Run:
    shop: Workshop
    house: Wheelhouse
    stop: threading.Event = field(default_factory=threading.Event)
    results: dict[str, Result] = field(default_factory=dict)
    host_failed: bool = False

    def build(self, tasks: Sequence[Task]) -> None:
        """Fill `results`. Setting `stop` ends the run within seconds."""
        last = {task.recipe.cell.id: next(self.house.history(task.recipe.cell.id), None) for task in tasks}
        queue, machine = lanes(tasks, last), self.shop.share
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

    def _lane(self, tasks: list[Task]) -> None:
        for task in tasks:
            if self.stop.is_set():
                return
            try:
                result = run_cell(replace(self.shop, orders=task.orders), self.house, task.recipe, self.stop)
            except BaseException:
                self.stop.set()
                raise
            self.host_failed |= self._is_the_hosts_fault(result)
            if not (task.orders.cold and result.state == "interrupted"):  # its cell is still up to date
                self.results[result.id] = result
            self.shop.listener(Event(result.id, "end", result.state))
            if self.host_failed or (task.orders.fail_fast and result.state == "failed"):
                self.stop.set()
            elif result.state != "up-to-date" and not self.stop.is_set():
                self.shop.cache.reclaim(keep=self.shop.site.cache_limit)
                with suppress(OSError):  # the next cell meets the same disk, and says so
                    refresh(self.house)

    def _is_the_hosts_fault(self, result: Result) -> bool:
        """Whether a failure would strike every cell: the engine is gone, or a second cell fails as one did."""
        if not (diagnosis := result.diagnosis):
            return False
        earlier = [other.diagnosis["cause"] for other in list(self.results.values()) if other.diagnosis]
        return diagnosis["cause"] == ENGINE_LOST or (
            diagnosis["class"] == "environment" and diagnosis["cause"] in earlier
        )
