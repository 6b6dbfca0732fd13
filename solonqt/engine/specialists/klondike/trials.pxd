cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.klondike.board cimport Board
from solonqt.engine.specialists.klondike.costs cimport Costs
from solonqt.engine.specialists.klondike.depth_first cimport DepthFirst
from solonqt.engine.toolkit cimport bits
from solonqt.engine.toolkit.random_numbers cimport RandomNumbers

cdef uint64_t DRAW_PLAY
cdef int _POSITIONS_A_CARD, _POSITIONS_TO_FINISH, _HARMLESS_TALON
cdef int _LIMITED_POSITIONS, _PATIENCE, _CONSOLATION

@cython.final
cdef class Trials:
    cdef DepthFirst _search
    cdef Board _board
    cdef RandomNumbers _random
    cdef int _start, _count, _shift, _columns, _hidden
    cdef uint64_t[52] _cards
    cdef uint64_t[7] _roots
    cdef int[7] _depths

    cpdef run(self, list plans, list scores, int samples)
    @cython.locals(last=int, number=int, depth=int, place=int)
    cdef void _deal(self) noexcept
    @cython.locals(play=uint64_t)
    cdef int _score(self, tuple plan) except -1
    cdef int _play_out(self) except -1
    cdef int _search_with_hindsight(self) except -1
    cdef bint _reaches_goal(self, int positions) except -1
