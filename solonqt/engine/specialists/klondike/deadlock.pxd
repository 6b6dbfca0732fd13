cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.klondike cimport shifts
from solonqt.engine.specialists.klondike.board cimport Board
from solonqt.engine.toolkit cimport bits

cdef uint64_t BOTH, KINGS, NOT_KINGS
cdef int _MOST_TRIES

@cython.final
cdef class DeadlockTest:
    cdef Board _board
    cdef uint64_t[52] _waste
    cdef int _top, _next, _tries
    cdef uint64_t _sharing, _blamed

    cpdef bint is_stuck(self) noexcept
    cpdef bint is_stuck_by_twins(self) noexcept
    @cython.locals(blamed=uint64_t)
    cdef bint _is_stuck_with(self, uint64_t waiting) noexcept
    @cython.locals(
        roots=uint64_t, built=uint64_t, up=uint64_t, face_up=uint64_t, at_hand=uint64_t,
        comers=uint64_t, fits=uint64_t, contested=uint64_t,
    )
    cdef bint _play_out(self, bint minds_twins, uint64_t waiting) noexcept
    @cython.locals(cards=uint64_t)
    cdef uint64_t _under(self, uint64_t roots) noexcept
    @cython.locals(reached=uint64_t, before=uint64_t, taken=int, place=int)
    cdef uint64_t _ever_in_reach(self, uint64_t playable) noexcept
    cdef void _lay_out_last_pass(self) noexcept
    @cython.locals(taken=uint64_t, _=int)
    cdef uint64_t _take_in_last_pass(self, uint64_t playable) noexcept
