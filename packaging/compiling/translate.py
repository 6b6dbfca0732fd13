"""Turns kernels into C: `translate.py DIRECTIVES KERNEL.py OUTPUT.c [KERNEL.py OUTPUT.c ...]`.

Cython takes far longer to start than to translate a kernel, so one process does many. Its own
command would too, but it cannot give each file its own name.
"""

import sys

from Cython.Compiler import Main, Options

if __name__ == "__main__":
    directives = Options.parse_directive_list(sys.argv[1], relaxed_bool=True)
    for source, output in zip(sys.argv[2::2], sys.argv[3::2], strict=True):
        options = {"include_path": ["."], "compiler_directives": directives, "output_file": output}
        if Main.compile(source, **options).num_errors:
            sys.exit(1)
