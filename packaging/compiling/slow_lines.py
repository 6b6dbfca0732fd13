"""Shows where a kernel still works with Python objects, which costs most of its speed."""

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from compiling.build import DIRECTIVES, ROOT, run

_SCORED = re.compile(r'<pre class="cython line score-(\d+)".*?<span class="">(\d+)</span>')
_NOTICEABLE = 2  # Cython's score for making one Python number.


def slow_lines(source: Path) -> Iterator[str]:
    """Lines inside functions, from Cython's own annotation."""
    with tempfile.TemporaryDirectory() as scratch:
        cython = [sys.executable, "-m", "cython", "--annotate", "-I.", "-X", ",".join(DIRECTIVES)]
        run([*cython, "-o", f"{scratch}/kernel.c", source.relative_to(ROOT).as_posix()], ROOT)
        page = Path(scratch, "kernel.html").read_text(encoding="utf-8")
    lines = source.read_text(encoding="utf-8").splitlines()
    for score, number in _SCORED.findall(page):
        line = lines[int(number) - 1]
        if int(score) >= _NOTICEABLE and re.match(r"\s+(?!def )\S", line):
            yield f"{source.name}:{int(number)}: {line.strip()}"
