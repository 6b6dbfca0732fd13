"""The solver process. It answers one request at a time and exits when its pipe closes.

A line on either pipe is a pickle in base 64. Both ends are this program. A reply is the
request's number and an answer, which may come after some `Partial` ones and may be a `Fault`.
"""

import base64
import os
import pickle
import queue
import threading
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from solonqt.coach.memory_cap import cap_memory
from solonqt.engine.toolkit.budget import GaveUp

# Each function takes a request's arguments and `cancelled`. A generator's values are sent as they
# come. Modules are imported on first use.
TASKS = {
    "solve": "solonqt.engine.registry:solve",
    "find_deal": "solonqt.coach.grading:find_deal",
    "dead_end": "solonqt.engine.dead_ends:dead_end",
    "hint": "solonqt.coach.teaching.hints:hint",
    "fair_hint": "solonqt.coach.teaching.hints:fair_hint",
    "outlook": "solonqt.coach.teaching.pane:outlook",
    "review": "solonqt.coach.teaching.game_review:review_game",
    "tutor": "solonqt.coach.teaching.tutor:tutor_on",
    "puzzle": "solonqt.coach.training.try_again:puzzle_from",
    "try_again": "solonqt.coach.training.try_again:judge_try",
}

_INPUT, _OUTPUT = 0, 1


class Request(NamedTuple):
    number: int
    task: str  # One of TASKS, or "idle", which only cancels.
    arguments: tuple[Any, ...] = ()


class Partial(NamedTuple):
    """A result so far. More follow, and the answer at the end repeats the last."""

    value: Any


class Fault(NamedTuple):
    """The task crashed. That is a bug, and says nothing about the position."""

    details: str  # The traceback.


def encode(message: object) -> bytes:
    return base64.b64encode(pickle.dumps(message)) + b"\n"


def decode(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))


def replies(request: Request, cancelled: Callable[[], bool] = lambda: False) -> Iterator[bytes]:
    """The lines that answer a request. The answer is None if the task was cut short."""
    answer: object = None
    try:
        if request.task != "idle":
            module, name = TASKS[request.task].split(":")
            result = getattr(import_module(module), name)(*request.arguments, cancelled=cancelled)
            if isinstance(result, Generator):
                for answer in result:
                    yield encode((request.number, Partial(answer)))
            else:
                answer = result
        line = encode((request.number, answer))
    except (GaveUp, MemoryError):
        line = encode((request.number, None))
    except Exception:
        from traceback import format_exc

        line = encode((request.number, Fault(format_exc())))
    yield line


def serve() -> int:
    over_cap = cap_memory()
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()

    def cancelled() -> bool:
        return not requests.empty() or over_cap()

    # Descriptors, since a windowed Windows program has no sys.stdout.
    with os.fdopen(_OUTPUT, "wb") as output:
        while not over_cap():
            for line in replies(decode(requests.get()), cancelled):
                output.write(line)
                output.flush()
    os._exit(0)


def _listen(requests: "queue.SimpleQueue[bytes]") -> None:
    with os.fdopen(_INPUT, "rb") as pipe:
        for line in pipe:
            requests.put(line)
    os._exit(0)  # The application is gone, however it went.
