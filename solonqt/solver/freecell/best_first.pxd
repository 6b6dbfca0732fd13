cimport cython
from libc.stdint cimport uint64_t

from solonqt.solver.freecell cimport board
from solonqt.solver.freecell.board cimport FreeCellBoard
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef int _NODE_WORDS, _CHECK_EVERY
cdef uint64_t _ONE_SUIT

@cython.final
cdef class FreeCellSearch:
    cdef readonly int expanded, detours
    cdef object _budget
    cdef int _work, _room, _count, _piles, _needed
    cdef list _path
    cdef FreeCellBoard _board
    cdef PositionTable _met
    cdef PriorityQueue _waiting
    cdef bytearray _memory
    cdef uint64_t* _nodes
    cdef int _weights[11]

    cpdef shorten(self, tuple weights, int most)
    cdef _begin(self, tuple weights)
    cdef list _path_to(self, int node)
    @cython.locals(table=FreeCellBoard, pile=int)
    cpdef list line(self)
    @cython.locals(
        table=FreeCellBoard, detours=int, cells=int, columns=int, longest=int, source=int, target=int,
        length=int, card=int,
    )
    cdef int _expand(self, int node) except -1
    cdef int _try(self, int node, int detours, int card, int source, int target) except -1
    @cython.locals(table=FreeCellBoard, pile=int, node=int, known=int, cost=int)
    cdef int _add(self, int parent, int detours, int card, int spot) except -1
    @cython.locals(
        table=FreeCellBoard, over_suit=uint64_t, over_lower=uint64_t, loose=uint64_t, above=uint64_t,
        cards=int, over_next=int, nearest=int, empty=int, depth=int, held=int, card=int,
    )
    cdef int _cost(self) noexcept
