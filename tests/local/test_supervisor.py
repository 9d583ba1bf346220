import os
import signal
import tracemalloc

import pytest

from lorelog.domain.errors import SetupError
from lorelog_local.child import Child, stop_together
from lorelog_local.logs import MAX_BYTES
from lorelog_local.priority import NICENESS
from lorelog_local.supervisor import Supervisor
from tests.local.processes import eventually


def shell(home, script, answers=lambda: False):
    child = Child("toy", home, ["sh", "-c", script], answers)
    child.start()
    return child


def test_a_child_that_can_never_start_is_retried_ever_more_slowly_then_given_up(tmp_path):
    said = []
    supervisor = Supervisor([shell(tmp_path, "echo no such setting >&2; exit 3")], said.append, attempts=3)

    with pytest.raises(SetupError) as failure:
        eventually(supervisor.check)

    assert said == [f"The toy process stopped (exit status 3). Restarting it in {s} s." for s in (0.25, 0.5)]
    assert "failed to start 3 times in a row" in str(failure.value)
    assert str(failure.value).endswith("toy.log ends:\n  no such setting")


def test_being_killed_is_not_a_failure_to_start(tmp_path):
    child = shell(tmp_path, "exec sleep 60")
    supervisor = Supervisor([child], print, attempts=1)
    first = child.process.pid

    os.kill(first, signal.SIGKILL)
    eventually(lambda: supervisor.check() or child.process.pid != first)

    assert child.running
    stop_together([child])


def test_a_chatty_child_cannot_fill_the_disk_or_the_supervisors_memory(tmp_path):
    child = shell(tmp_path, f"head -c {2 * MAX_BYTES} /dev/zero; echo last words; exec sleep 60")
    eventually(lambda: child.log.path.stat().st_size > 2 * MAX_BYTES)

    tracemalloc.start()
    Supervisor([child], print, attempts=1).check()
    _, held = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    stop_together([child])

    assert held < MAX_BYTES / 5
    older = (tmp_path / "logs/toy.log.1").read_bytes()
    assert child.log.path.stat().st_size == 0
    assert len(older) == MAX_BYTES
    assert older.endswith(b"last words\n")


def test_a_yielding_child_keeps_its_priority_until_it_has_started(tmp_path):
    answers = []
    child = shell(tmp_path, "exec sleep 60", lambda: bool(answers))
    child.yielding = True
    supervisor = Supervisor([child], print, attempts=1)

    supervisor.check()
    starting = os.getpriority(os.PRIO_PROCESS, child.process.pid)
    answers.append(True)
    supervisor.check()
    started = os.getpriority(os.PRIO_PROCESS, child.process.pid)
    stop_together([child])

    assert (starting, started) == (os.nice(0), NICENESS)
