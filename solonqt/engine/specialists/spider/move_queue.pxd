cimport cython

from solonqt.engine.toolkit cimport arrays

cdef int DEAREST

@cython.final
cdef class MoveQueue:
    cdef int room, count, least, most
    cdef list _memory
    cdef int *first
    cdef int *following
    cdef int *positions
    cdef int *moves

    @cython.locals(cost=int)
    cdef void clear(self) noexcept
    cdef void add(self, int cost, int position, int move) noexcept
    cdef int take(self) noexcept
