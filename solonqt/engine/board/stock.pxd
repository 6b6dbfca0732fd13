cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.board.board cimport Board
from solonqt.engine.board.facts cimport Facts
from solonqt.engine.toolkit cimport bits

cdef int _NOTHING, _TO_WASTE, _TO_DISCARD, _ROW, _RESHUFFLE_FANS, _RESTACK, _IN_PATTERN
cdef int _RESHUFFLE_UNSETTLED, _FAN_SIZE

@cython.locals(piles=uint64_t, count=int, has_pass=bint)
cdef bint can_turn(Board board) noexcept
cdef bint shuffles(Facts facts) noexcept
cdef bint gathers(Facts facts) noexcept
@cython.locals(piles=uint64_t)
cdef void turn(Board board) noexcept
cdef void show_next(Board board) noexcept
@cython.locals(piles=uint64_t, dealt=int)
cdef void deal_fan(Board board, int fan) noexcept
@cython.locals(count=int)
cdef int settled_in_row(Board board, int first) noexcept

cdef void _draw(Board board) noexcept
@cython.locals(piles=uint64_t)
cdef void _pick_up(Board board, uint64_t piles) noexcept
@cython.locals(cards=int[104], count=int, index=int, other=int)
cdef void _shuffle(Board board) noexcept
@cython.locals(cards=int[104], count=int, index=int, start=int, end=int)
cdef void _deal_as_picked_up(Board board) noexcept
@cython.locals(gaps=uint64_t, first=int, row=int, place=int)
cdef void _reshuffle_unsettled(Board board) noexcept
