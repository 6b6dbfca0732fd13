"""Turns the solver's kernels into extension modules. It needs only Cython and a C compiler."""
