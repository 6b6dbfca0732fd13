cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.board.board cimport Board
from solonqt.engine.board.facts cimport Facts
from solonqt.engine.toolkit cimport bits

@cython.locals(piles=uint64_t, others=uint64_t, is_free=bint)
cdef bint could_pair_off(
    Facts facts, uint64_t low, uint64_t high, int spare_low, int spare_high
) noexcept
@cython.locals(supply=uint64_t, higher=int, lacking=int, count=int, rank=int)
cdef int lacking_neighbours(Board board, uint64_t ranks, uint64_t spare) noexcept
