cimport cython
from libc.stdint cimport int64_t

from solonqt.engine.toolkit cimport arrays
from solonqt.engine.specialists.spider.columns cimport ColumnStore

cdef int DEAL, EMPTY, FACE_DOWN, RANK_BITS, UNSEEN, WIDE

@cython.final
cdef class SpiderBoard:
    cdef readonly ColumnStore columns
    cdef readonly int rows
    cdef list _memory
    cdef int *piles
    cdef int *moves
    cdef int *stock

    @cython.locals(place=int, pile=int, card=int)
    cpdef list visible_cards(self)
    @cython.locals(
        accepting=int, spaces=int, found=int, source=int, target=int, pile=int, other=int,
        run=int, top=int, rank=int, count=int, joins=bint,
    )
    cdef int list_moves(self, bint every) noexcept
    @cython.locals(gap=int)
    cpdef bint is_legal(self, int move) noexcept
    cpdef void play(self, int move) noexcept
    @cython.locals(cards=int, has_space=bint, place=int)
    cpdef bint can_deal(self) noexcept
    @cython.locals(place=int)
    cpdef void deal(self, int row) noexcept
    @cython.locals(target=int, best=int, least=int, source=int, count=int, change=int)
    cpdef int filling_move(self, int row) noexcept
    @cython.locals(total=int, place=int)
    cpdef int cost(self) noexcept
    cdef int cost_change(self, int move) noexcept
    @cython.locals(total=int, place=int)
    cdef int cost_once_dealt(self, int row) noexcept
    @cython.locals(place=int)
    cpdef bint is_clear(self) noexcept
    @cython.locals(place=int)
    cpdef bint shows_unseen(self) noexcept
    @cython.locals(mixed=int64_t, place=int)
    cdef int family(self) noexcept
