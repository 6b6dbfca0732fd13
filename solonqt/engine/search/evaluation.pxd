cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.board cimport moves, stock
from solonqt.engine.board.board cimport Board
from solonqt.engine.board.facts cimport Facts
from solonqt.engine.search cimport counting, shortcuts
from solonqt.engine.search.weights cimport Weights
from solonqt.engine.toolkit cimport bits

cdef int _NEIGHBOURS, _PAIRS, _OUTRANKED, _UP_IN_SUIT
cdef uint64_t _SCRAMBLE, _MINUS_ONE

@cython.final
cdef class Evaluation:
    cdef readonly Weights weights
    cdef public bint ignores_time
    cdef readonly int cost, left, time
    cdef readonly uint64_t key, family
    cdef uint64_t _ranks, _spare
    cdef bint _in_order, _counts_ranks
    cdef int _costs[64]
    cdef int _lefts[64]
    cdef uint64_t _keys[64]
    cdef uint64_t _families[64]
    cdef uint64_t _tallies[64]
    cdef int _base_cost, _base_left
    cdef uint64_t _base_key, _base_family, _base_ranks, _base_spare
    cdef int _pile_cost, _pile_left
    cdef uint64_t _pile_key, _pile_family, _pile_ranks
    cdef int _faces[104]
    cdef uint64_t _stamps[1024]
    cdef int _known_costs[1024]
    cdef uint64_t _known_families[1024]
    cdef uint64_t _era
    cdef uint64_t _paired[1024]

    cpdef void use(self, Weights weights) noexcept
    @cython.locals(pile=int)
    cpdef void start_from(self, Board board) noexcept
    @cython.locals(piles=uint64_t, card=int)
    cdef void judge(self, Board board) noexcept
    cdef uint64_t key_after_a_draw(self, Board board) noexcept
    @cython.locals(room=int)
    cdef bint add_up(self, Board board) noexcept
    @cython.locals(piles=uint64_t, exposed=uint64_t, rank=int, count=int)
    cdef bint _judge_ranks(self, Board board) noexcept
    @cython.locals(holders=uint64_t[14], piles=uint64_t, low=uint64_t, high=uint64_t, rank=int)
    cdef bint _could_pair_off(self, Board board) noexcept
    @cython.locals(is_last=bint)
    cdef bint is_last_pair(self, Board board, int move) noexcept
    @cython.locals(key=uint64_t, card=int, index=int, face=int, salt=int, height=int, is_plain=bint)
    cdef void _judge_pile(self, Board board, int pile) noexcept
    @cython.locals(
        below=uint64_t, family=uint64_t, cost=int, loose=int, ready=int, face=int, under=int,
        index=int, hidden=int, is_loose=bint, lowness=int,
    )
    cdef void _judge_column(self, Board board, int pile, int height, int slot) noexcept
    @cython.locals(below=uint64_t, cost=int, ready=int, face=int, index=int)
    cdef void _judge_waste(self, Board board, int height) noexcept
    @cython.locals(key=uint64_t, place=int, face=int, left=int, row=int, column=int, cost=int, gap=int)
    cdef void _judge_gaps(self, Board board) noexcept
