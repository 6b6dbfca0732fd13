cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.toolkit cimport arrays, bits

@cython.final
cdef class PositionTable:
    cdef public Py_ssize_t limit
    cdef readonly Py_ssize_t count
    cdef Py_ssize_t _width, _slots
    cdef uint64_t _era
    cdef bytearray _memory
    cdef uint64_t* _words

    cpdef int get(self, uint64_t low, uint64_t high) noexcept
    cpdef int add(self, uint64_t low, uint64_t high, int value) except -2
    cpdef int put(self, uint64_t low, uint64_t high, int value) except -2
    cpdef bint is_full(self) noexcept
    cpdef clear(self)

    cdef _allocate(self, Py_ssize_t slots)
    @cython.locals(index=Py_ssize_t, at=Py_ssize_t)
    cdef Py_ssize_t _slot(self, uint64_t low, uint64_t high) noexcept
    cdef int _insert(self, Py_ssize_t at, uint64_t low, uint64_t high, int value) except -1
    cdef void _write(self, Py_ssize_t at, uint64_t low, uint64_t high, int value) noexcept
    @cython.locals(high=uint64_t)
    cdef _grow(self)
