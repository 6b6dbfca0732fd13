cimport cython
from libc.stdint cimport int64_t, uint64_t

from solonqt.engine.toolkit cimport arrays, bits

@cython.final
cdef class PriorityQueue:
    cdef readonly Py_ssize_t count
    cdef Py_ssize_t _room
    cdef uint64_t _flip
    cdef bytearray _memory
    cdef uint64_t* _heap

    @cython.locals(entry=uint64_t, at=Py_ssize_t)
    cpdef Py_ssize_t push(self, int priority, int item) except -1
    @cython.locals(at=Py_ssize_t, child=Py_ssize_t)
    cpdef int pop(self) noexcept
    @cython.locals(raised=int64_t)
    cpdef int first_priority(self) noexcept
    cpdef void clear(self) noexcept
