cimport cython

from solonqt.engine.toolkit cimport arrays

cdef int EMPTY, FACE_DOWN, KING, RANK_BITS, UNSEEN

@cython.final
cdef class ColumnStore:
    cdef readonly int room, count
    cdef int off_suit, on_higher, on_lower, king_on_card, on_floor, king_on_floor, face_down
    cdef int occupied, shallow, filling
    cdef list _memory
    cdef int *top
    cdef int *below
    cdef int *height
    cdef int *run
    cdef int *turned
    cdef int *base
    cdef int *disorder
    cdef int *cost
    cdef int *first_above
    cdef int *next_above

    cdef int put(self, int column, int card) noexcept
    @cython.locals(above=int)
    cdef int put_run(self, int column, int top, int count) noexcept
    cdef bint completes(self, int column, int top, int count) noexcept
    cdef int take(self, int column, int count) noexcept
    cpdef int cards_in(self, int column) noexcept
    cdef int cost_with_run(self, int column, int top, int count) noexcept
    @cython.locals(new=int, under=int, in_sequence=bint)
    cdef int _add(self, int column, int card) noexcept
    @cython.locals(hidden=int, rank=int, under=int)
    cdef int _link(self, int column, int card) noexcept
    cdef int _cost_of(self, int disorder) noexcept
