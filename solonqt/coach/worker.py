"""The solver process. It answers one request at a time and exits when its pipe closes.

A line on either pipe is a pickle in base 64. Both ends are this program.
"""

import base64
import os
import pickle
import queue
import threading
from typing import Any, NamedTuple

from solonqt.coach.memory_cap import cap_memory

_INPUT, _OUTPUT = 0, 1


class Request(NamedTuple):
    number: int
    task: str  # "solve", "find_deal", or "idle", which only cancels.
    arguments: tuple[Any, ...] = ()


def encode(message: object) -> bytes:
    return base64.b64encode(pickle.dumps(message)) + b"\n"


def decode(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))


def serve() -> int:
    from solonqt.solver.registry import solve

    over_cap = cap_memory()
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()

    def cancelled() -> bool:
        return not requests.empty() or over_cap()

    # Descriptors, since a windowed Windows program has no sys.stdout.
    with os.fdopen(_OUTPUT, "wb") as output:
        while not over_cap():
            request = decode(requests.get())
            answer: object = None
            if request.task == "solve":
                rules, state, seconds = request.arguments
                answer = solve(rules, state, seconds, cancelled)
            elif request.task == "find_deal":
                from solonqt.coach.grading import find_deal

                rules, grade, seconds = request.arguments
                answer = find_deal(rules, grade, seconds, cancelled)
            output.write(encode((request.number, answer)))
            output.flush()
    os._exit(0)


def _listen(requests: "queue.SimpleQueue[bytes]") -> None:
    with os.fdopen(_INPUT, "rb") as pipe:
        for line in pipe:
            requests.put(line)
    os._exit(0)  # The application is gone, however it went.
