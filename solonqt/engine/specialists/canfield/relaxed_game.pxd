cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.canfield cimport cards
from solonqt.engine.specialists.canfield.board cimport CanfieldBoard
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef int _NODE

@cython.final
cdef class RelaxedSearch:
    cdef readonly Py_ssize_t positions
    cdef CanfieldBoard _start
    cdef PositionTable _seen
    cdef PriorityQueue _queue
    cdef bytearray _memory
    cdef uint64_t* _words
    cdef int _kept, _left, _time
    cdef bint _is_open
    cdef uint64_t _columns, _talon, _up, _either_twin

    @cython.locals(column=int)
    cdef _set_up(self, CanfieldBoard start)
    cpdef int run(self, int positions) except -1
    @cython.locals(column=int, source=int, child=int, count=int)
    cdef void _expand(self, int at, int time) except *
    @cython.locals(now=int, turns=int)
    cdef bint _take(self, int card, bint to_column) noexcept
    cdef void _raise(self, int column, int card) noexcept
    cdef void _lift(self, int column, int count) noexcept
    cdef int _top(self, int column) noexcept
    cdef int _length(self, int column) noexcept
    cdef void _set(self, int column, int top, int length) noexcept
    @cython.locals(a=uint64_t, b=uint64_t, c=uint64_t, d=uint64_t, heights=uint64_t, suit=int)
    cdef void _keep(self) except *
    cdef void _load(self, int at, int time) noexcept
