cimport cython
from libc.stdint cimport uint64_t

from solonqt.solver.klondike cimport shifts
from solonqt.solver.klondike.board cimport Board
from solonqt.solver.klondike.costs cimport Costs
from solonqt.solver.klondike.plays cimport PlayStack
from solonqt.solver.toolkit cimport arrays, bits
from solonqt.solver.toolkit.position_table cimport PositionTable

cdef int _WORDS

@cython.final
cdef class WayFinder:
    cdef readonly list ways
    cdef readonly int nodes
    cdef public uint64_t passed_over
    cdef Board _board
    cdef PlayStack _plays
    cdef PositionTable _seen
    cdef bint _all_shows
    cdef int _next, _room
    cdef bytearray _memory
    cdef uint64_t* _words

    cpdef bint run(self, int nodes, int ways) except -1
    @cython.locals(at=int, ends=uint64_t)
    cdef int _expand(self, int node) except -1
    @cython.locals(cannot_wait=bint)
    cdef int _try(
        self, int node, uint64_t play, uint64_t ends, uint64_t can_move, uint64_t can_rise
    ) except -1
    @cython.locals(is_free=bint)
    cdef bint _is_new(self) except -1
    cdef int _add_node(self, int parent, uint64_t play, uint64_t can_move, uint64_t can_rise) except -1
    cdef list _way_to(self, int node)
