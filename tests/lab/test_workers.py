import multiprocessing
import os
import signal
from dataclasses import replace

import pytest

from cardtable.kernel.errors import CardtableError
from cardtable.lab.trial import Bench, Trial
from cardtable.lab.workers import BATCH, count_workers, play_batches

TRIAL = Trial("tribes", seed=1, bots=("random",))


def test_a_tiny_run_gets_no_pool_and_no_worker_is_left_without_work():
    assert [count_workers(50, None), count_workers(BATCH, 8), count_workers(2 * BATCH + 1, 8)] == [1, 1, 3]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_workers_ignore_ctrl_c_and_leave_when_the_run_is_closed():
    others = set(multiprocessing.active_children())
    batches = play_batches(Bench(TRIAL), 10**9, 2)
    first = next(batches)
    workers = set(multiprocessing.active_children()) - others
    for worker in workers:
        os.kill(worker.pid, signal.SIGINT)
    assert sum(next(batches).games for _ in range(10)) == 10 * BATCH
    batches.close()
    assert [worker.exitcode for worker in workers] == [0, 0]
    assert replace(first, cpu_seconds=0) == replace(Bench(TRIAL).play(range(BATCH)), cpu_seconds=0)


def test_a_worker_that_is_killed_is_an_error_and_not_a_hang():
    others = set(multiprocessing.active_children())
    batches = play_batches(Bench(TRIAL), 10**9, 2)
    next(batches)
    (set(multiprocessing.active_children()) - others).pop().kill()
    with pytest.raises(CardtableError, match="worker was stopped"):
        list(batches)
