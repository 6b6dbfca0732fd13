cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.canfield cimport board
from solonqt.engine.specialists.canfield.candidate_plays cimport CandidatePlays
from solonqt.engine.specialists.canfield.board cimport CanfieldBoard
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef int _NODE, _MOST_REGRET
cdef uint64_t _FORCED

@cython.final
cdef class CanfieldPlanFinder:
    cdef readonly list plans
    cdef readonly int positions
    cdef CanfieldBoard _board
    cdef CandidatePlays _candidates
    cdef PositionTable _seen
    cdef PriorityQueue _queue
    cdef bytearray _memory
    cdef uint64_t* _words
    cdef uint64_t _unseen, _cards_key
    cdef int _most_kept, _left
    cdef bint _has_news

    cdef _start(self)
    @cython.locals(moved_on=bint)
    cpdef bint run(self, int positions, int plans) except -1
    cdef uint64_t _rest_of_key(self) noexcept
    cdef list _plan_to(self, int candidate)
    @cython.locals(
        forced=uint64_t, out_of_sight=uint64_t, took_a_card=bint, may_draw=bint, least=int, each=int
    )
    cdef void _expand(self, int candidate, int regret, uint64_t endings_before) except *
    cdef bint _took_from_talon(self, int candidate) noexcept
    cdef uint64_t _ending(self, int play) noexcept
