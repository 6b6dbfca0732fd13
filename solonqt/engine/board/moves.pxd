cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.board cimport stock
from solonqt.engine.board.board cimport Board
from solonqt.engine.board.facts cimport Facts
from solonqt.engine.toolkit cimport bits

cdef int _TURN, _MOST, _ONE_CARD, _ANY_GROUP, _SHORT_RUN, _WHOLE_OR_TOP
cdef int _WHOLE_SUITS, _OUTRANKED, _PAIRS, _RESERVE_CARD, _STOCK_CARD, _FAN_FROM_STOCK

cpdef int code(int source, int target, int count) noexcept
cpdef int turn_code() noexcept
@cython.locals(piles=uint64_t, faces=uint64_t)
cdef uint64_t takes(Board board, int pile) noexcept
@cython.locals(source=int, target=int, piles=uint64_t)
cpdef void play(Board board, int move) noexcept
@cython.locals(piles=uint64_t)
cdef void _after_leaving(Board board, int source) noexcept
@cython.locals(card=int, count=int)
cdef void _remove_whole_suits(Board board, int pile) noexcept

@cython.final
cdef class MoveList:
    cdef int count
    cdef int moves[1024]
    cdef uint64_t _takes[64]
    cdef uint64_t _targets, _wanted
    cdef int _longest, _longest_to_space

    @cython.locals(piles=uint64_t)
    cdef void aim(self, Board board, uint64_t targets, bint in_steps) noexcept
    @cython.locals(card=int, count=int, reach=int, face=int)
    cdef void fill(self, Board board, uint64_t sources) noexcept
    @cython.locals(piles=uint64_t)
    cdef void _add(self, Board board, int source, int face, int count) noexcept
    @cython.locals(piles=uint64_t)
    cdef void _aim_at_pairs(self, Board board) noexcept
    @cython.locals(others=uint64_t, rank=int)
    cdef void _fill_with_pairs(self, Board board, uint64_t sources) noexcept
    cpdef list legal(self, Board board)
