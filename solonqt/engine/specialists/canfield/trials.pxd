cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.canfield cimport board
from solonqt.engine.specialists.canfield.candidate_plays cimport CandidatePlays
from solonqt.engine.specialists.canfield.board cimport CanfieldBoard
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.random_numbers cimport RandomNumbers

cdef int _WIDTH, _COST_OF_LATENESS, _NEAR_MISS

@cython.final
cdef class CanfieldTrials:
    cdef CanfieldBoard _board
    cdef CandidatePlays _candidates
    cdef PositionTable _seen
    cdef RandomNumbers _chance
    cdef bytearray _memory, _stack_memory
    cdef uint64_t* _words
    cdef int* _stack
    cdef int _cards[52]
    cdef int _dealt[52]
    cdef int _positions, _count, _hidden, _first_unseen

    cdef void _find_unseen(self, uint64_t unseen) noexcept
    @cython.locals(total=int, sample=int)
    cpdef int score(self, list plan, uint64_t seed, int first, int samples) except -1
    @cython.locals(each=int, pick=int)
    cdef void _deal(self, uint64_t seed, int sample) noexcept
    @cython.locals(waiting=int, positions=int, furthest=int, node=int, rhythm=int, key=uint64_t)
    cdef int _trial(self) except -1
    @cython.locals(rank=int, best=int, each=int)
    cdef int _push_best(self, int node, int waiting) noexcept
