cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.klondike cimport shifts
from solonqt.engine.specialists.klondike.board cimport Board
from solonqt.engine.specialists.klondike.costs cimport Costs
from solonqt.engine.specialists.klondike.plays cimport PlayStack
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable

cdef int _WORDS

@cython.final
cdef class PlanFinder:
    cdef readonly list plans
    cdef readonly int nodes
    cdef public uint64_t passed_over
    cdef Board _board
    cdef PlayStack _plays
    cdef PositionTable _seen
    cdef bint _all_shows
    cdef int _next, _room
    cdef bytearray _memory
    cdef uint64_t* _words

    cpdef bint run(self, int nodes, int plans) except -1
    @cython.locals(at=int, ends=uint64_t)
    cdef int _expand(self, int node) except -1
    @cython.locals(cannot_wait=bint)
    cdef int _try(
        self, int node, uint64_t play, uint64_t ends, uint64_t can_move, uint64_t can_rise
    ) except -1
    @cython.locals(is_free=bint)
    cdef bint _is_new(self) except -1
    cdef int _add_node(
        self, int parent, uint64_t play, uint64_t can_move, uint64_t can_rise
    ) except -1
    cdef list _plan_to(self, int node)
