"""How a kernel's positions count against a budget."""

from solonqt import kernels

# So many positions take a millisecond or two. No verdict or count of positions depends on it.
BATCH = 4096 if kernels.are_compiled() else 32
WORK_A_POSITION = 0.4 if kernels.are_compiled() else 50
