cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.toolkit cimport bits

cdef uint64_t _STEP

@cython.final
cdef class RandomNumbers:
    cdef public uint64_t state

    cpdef uint64_t word(self) noexcept
    cpdef int below(self, int bound) noexcept
