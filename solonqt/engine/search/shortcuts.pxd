cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.board cimport moves, stock
from solonqt.engine.board.board cimport Board
from solonqt.engine.board.facts cimport Facts
from solonqt.engine.toolkit cimport bits

cdef int _UP_IN_SUIT, _PAIRS, _OUTRANKED, _ACES, _ONE_CARD, _ANY_GROUP, _ROW
cdef uint64_t _ALL_ACES

@cython.locals(piles=uint64_t, out=uint64_t, later=uint64_t, faces=uint64_t, safe=uint64_t)
cdef void look_at_goals(Board board) noexcept
@cython.locals(piles=uint64_t)
cdef int safe_move(Board board, uint64_t sources) noexcept
cdef int giver(Facts facts) noexcept
cdef bint _refills(Board board) noexcept
@cython.locals(key=uint64_t)
cdef uint64_t shuffle_key(Board board) noexcept
cdef bint order_matters(Board board) noexcept
@cython.locals(spaces=uint64_t, cells=uint64_t)
cdef uint64_t useful_targets(Board board) noexcept
@cython.locals(card=int)
cdef bint is_forced(Board board, int move) noexcept
cdef bint is_pointless(Board board, int move) noexcept
@cython.locals(row=uint64_t, outranked=uint64_t, card=int, depth=int)
cdef bint last_row_blocks(Board board) noexcept
