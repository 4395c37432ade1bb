"""Shares a trial's games among processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache
from typing import Final

from cardtable.kernel.errors import CardtableError
from cardtable.lab.tally import Tally
from cardtable.lab.trial import Bench, Trial

BATCH: Final = 20
GAMES_WORTH_A_WORKER: Final = 150  # fewer are over before a new process has loaded its pack
MOST_ON_WINDOWS: Final = 61


def count_workers(games: int, wanted: int | None, long_games: bool = False) -> int:
    """As many as were asked for, or else one a core, but never more than there is work for."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    worth = BATCH if long_games else GAMES_WORTH_A_WORKER
    workers = min(cores, games // worth) if wanted is None else min(wanted, -(-games // BATCH))
    return max(1, min(workers, MOST_ON_WINDOWS) if sys.platform == "win32" else workers)


def play_batches(bench: Bench, games: int, workers: int) -> Generator[Tally, None, None]:
    """Tallies come in the order of their games, so a run that is cut short equals a shorter run."""
    batches = (range(first, min(first + BATCH, games)) for first in range(0, games, BATCH))
    if workers == 1:
        yield from map(bench.play, batches)
        return
    # Spawn is all that Windows has, and forking is unsafe once a progress bar has started its thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            with _interrupts_held():
                waiting.append(pool.submit(_play, bench.trial, batch))
            if len(waiting) >= 4 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        raise CardtableError("A worker was stopped from outside, perhaps for lack of memory. Try fewer.") from None
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new worker inherits the hold, and so cannot be hit by Ctrl-C before it has begun to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """If the parent is killed, nothing else would ever tell its workers to stop waiting."""
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)


@cache
def _bench(trial: Trial) -> Bench:
    return Bench(trial)


def _play(trial: Trial, numbers: range) -> Tally:
    return _bench(trial).play(numbers)
