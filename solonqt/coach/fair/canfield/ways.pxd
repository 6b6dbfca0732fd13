cimport cython
from libc.stdint cimport uint64_t

from solonqt.solver.canfield cimport table
from solonqt.solver.canfield.offers cimport CanfieldOffers
from solonqt.solver.canfield.table cimport CanfieldTable
from solonqt.solver.toolkit cimport arrays, bits
from solonqt.solver.toolkit.position_table cimport PositionTable
from solonqt.solver.toolkit.priority_queue cimport PriorityQueue

cdef int _NODE, _MOST_REGRET
cdef uint64_t _FORCED

@cython.final
cdef class CanfieldWays:
    cdef readonly list ways
    cdef readonly int positions
    cdef CanfieldTable _table
    cdef CanfieldOffers _offers
    cdef PositionTable _seen
    cdef PriorityQueue _queue
    cdef bytearray _memory
    cdef uint64_t* _words
    cdef uint64_t _unseen, _cards_key
    cdef int _most_kept, _left
    cdef bint _has_news

    cdef _start(self)
    @cython.locals(moved_on=bint)
    cpdef bint run(self, int positions, int ways) except -1
    cdef uint64_t _rest_of_key(self) noexcept
    cdef list _way_to(self, int offer)
    @cython.locals(
        forced=uint64_t, out_of_sight=uint64_t, took_a_card=bint, may_draw=bint, least=int, each=int
    )
    cdef void _expand(self, int offer, int regret, uint64_t endings_before) except *
    cdef bint _took_from_talon(self, int offer) noexcept
    cdef uint64_t _ending(self, int play) noexcept
