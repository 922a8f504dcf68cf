import threading
from queue import SimpleQueue

import pytest

from game.system.desktop.threads import Worker
from game.system.jobs import Urgency


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def endless(started):
    def work(checkpoint):
        started.set()
        while True:
            checkpoint()

    return work


def test_an_awaited_job_goes_before_work_on_spec_which_can_be_cancelled(worker):
    started, done, answers = threading.Event(), threading.Event(), []
    background = worker.submit(endless(started), answers.append, Urgency.SPARE_TIME)
    assert started.wait(30)
    worker.submit(lambda _: done.set() or "urgent", answers.append, Urgency.AWAITED)
    assert done.wait(30)
    background.cancel()
    assert worker.wait_until_idle(30)
    worker.deliver_answers()
    assert answers == ["urgent"]


def test_a_stale_answer_is_dropped(worker):
    answers = []
    job = worker.submit(lambda _: 1, answers.append, Urgency.AWAITED)
    worker.wait_until_idle(30)
    job.cancel()
    worker.deliver_answers()
    assert answers == []


def test_no_work_is_done_while_a_frame_is_drawn(worker, monkeypatch):
    steps, wait = SimpleQueue(), worker._frame_drawn.wait
    monkeypatch.setattr(worker._frame_drawn, "wait", lambda: steps.put("waiting") or wait())
    with worker.giving_way():
        worker.submit(lambda _: steps.put("working"), print, Urgency.AWAITED)
        assert steps.get(timeout=30) == "waiting"
        steps.put("drawn")
    assert [steps.get(timeout=30) for _step in range(2)] == ["drawn", "working"]


def test_an_error_reaches_the_main_thread(worker):
    worker.submit(lambda _: 1 / 0, print, Urgency.AWAITED)
    worker.wait_until_idle(30)
    with pytest.raises(ZeroDivisionError):
        worker.deliver_answers()
