cimport cython
from libc.stdint cimport int64_t, uint64_t

from solonqt.engine.toolkit cimport bits
from solonqt.engine.toolkit.position_table cimport PositionTable

cdef int _PASS, _CHECK_EVERY

@cython.final
cdef class PyramidSearch:
    cdef readonly int64_t visited
    cdef readonly int finish
    cdef readonly uint64_t cards
    cdef int _talon[32]
    cdef int _talon_size
    cdef object _budget
    cdef PositionTable _lost
    cdef int _work, _deadline, _pair_count
    cdef int64_t _stop
    cdef int _pairs[24]
    cdef uint64_t _covers[48]
    cdef uint64_t _pyramid
    cdef bint _pairable[1536]

    cpdef bint run(self, uint64_t cards, int time, int deadline, int64_t most) except -1
    cdef bint _can_pair(self, uint64_t cards) noexcept
    @cython.locals(free=uint64_t, rest=uint64_t)
    cdef uint64_t _uncovered(self, uint64_t cards) noexcept
    @cython.locals(cards=uint64_t, free=int, low=int, high=int, pair=int)
    cdef bint _could_leave(self, int family, int members) noexcept
    cdef bint _wins(self, uint64_t cards, int time) except -1
    @cython.locals(
        free=uint64_t, rest=uint64_t, partners=uint64_t, waste_top=uint64_t, now=int, step=int,
        slot=int, later=int, card=int,
    )
    cdef bint _any_pair_wins(self, uint64_t cards, int time) except -1
    @cython.locals(family=int, other=int, left=uint64_t)
    cdef bint _takes(self, uint64_t cards, int card, uint64_t others, int time) except -1

cdef uint64_t _partners(int card) noexcept
