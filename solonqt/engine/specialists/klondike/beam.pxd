cimport cython
from libc.stdint cimport int64_t, uint64_t

from solonqt.engine.specialists.klondike cimport shifts
from solonqt.engine.specialists.klondike.board cimport Board
from solonqt.engine.specialists.klondike.costs cimport Costs
from solonqt.engine.specialists.klondike.deadlock cimport DeadlockTest
from solonqt.engine.specialists.klondike.plays cimport PlayStack
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef uint64_t PACK
cdef int _LAYERS, _GUIDED_FIRST

@cython.final
cdef class Beam:
    cdef readonly int64_t positions
    cdef Board _board
    cdef PlayStack _plays
    cdef DeadlockTest _deadlock
    cdef list _queues, _memory
    cdef int _width, _layer, _kept, _winner, _room, _nodes, _guide_nodes
    cdef int* _parents
    cdef int* _made
    cdef int* _extras
    cdef PositionTable _seen, _guided
    cdef uint64_t _blockers

    @cython.locals(queue=PriorityQueue)
    cpdef bint run(self, int positions) except -1
    @cython.locals(node=int)
    cpdef line(self)
    cdef _follow(self, list guide)
    cdef int _take(self, int parent, int made) except -1
    @cython.locals(queue=PriorityQueue, at=int, layer=int)
    cdef int _expand(self, int node) except -1
    cdef int _extra_for(self, uint64_t card, bint rises) noexcept
    cdef int _foreseen(self) noexcept
    cdef uint64_t _key(self) noexcept
    cdef int _add_node(self, int parent, int made, int extra) noexcept

@cython.locals(cards=uint64_t, later=uint64_t, card=uint64_t)
cdef uint64_t _blockers(layout) except? 0
