"""The solver process's replies, made in this process."""

from importlib import import_module

import pytest

from solonqt.coach import worker
from solonqt.coach.worker import Fault, Partial, Request, decode, replies
from solonqt.engine import registry
from solonqt.engine.toolkit.solution import Verdict
from tests.coach.games import played

GOLF = played("golf", 2, "3-F")


def answers(task, *arguments, cancelled=lambda: False):
    lines = [decode(line) for line in replies(Request(7, task, arguments), cancelled)]
    assert {number for number, _ in lines} == {7}
    return [answer for _, answer in lines]


@pytest.mark.parametrize("task", worker.TASKS)
def test_every_task_names_a_function(task):
    module, name = worker.TASKS[task].split(":")
    assert "cancelled" in getattr(import_module(module), name).__code__.co_varnames


def test_a_crash_is_a_fault_with_its_traceback_and_not_an_unknown_verdict(monkeypatch):
    monkeypatch.setattr(registry, "search_for", lambda rules: lambda *_: 1 / 0)
    (answer,) = answers("solve", GOLF.rules, GOLF.state, 1)

    assert isinstance(answer, Fault)
    assert "Traceback" in answer.details and "ZeroDivisionError" in answer.details


def test_a_line_that_does_not_win_is_a_fault(monkeypatch):
    monkeypatch.setattr(registry, "search_for", lambda rules: lambda *_: [])
    assert "does not win" in answers("solve", GOLF.rules, GOLF.state, 1)[0].details


def test_running_out_of_memory_is_no_fault(monkeypatch):
    monkeypatch.setattr(registry, "search_for", lambda rules: lambda *_: bytearray(2**62))
    assert answers("solve", GOLF.rules, GOLF.state, 1)[0].verdict is Verdict.UNKNOWN


def test_a_review_comes_in_parts_and_then_whole():
    *parts, whole = answers("review", GOLF)

    assert len(parts) > 1 and all(isinstance(part, Partial) for part in parts)
    assert parts[-1].value == whole and whole.progress == 1


@pytest.mark.parametrize("task", ["fair_hint", "outlook", "review"])
def test_a_cancelled_task_answers_nothing(task):
    assert answers(task, played("golf", 9), cancelled=lambda: True) == [None]
