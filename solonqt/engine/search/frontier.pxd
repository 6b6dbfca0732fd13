cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef int _RING

@cython.final
cdef class Frontier:
    cdef list _queues
    cdef PositionTable _numbers
    cdef int _turns[4096]
    cdef int _first, _waiting

    @cython.locals(queue=PriorityQueue)
    cdef int clear(self) except -1
    @cython.locals(queue=PriorityQueue, number=int)
    cdef int push(self, int stage, int cost, int node) except -1
    @cython.locals(queue=PriorityQueue)
    cdef int pop(self) except -2
    cdef void _line_up(self, int number) noexcept
