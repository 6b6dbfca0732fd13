cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.toolkit cimport bits
from solonqt.engine.toolkit.random_numbers cimport RandomNumbers

cdef int _MOST_STREAKS

@cython.final
cdef class StreakPlayouts:
    cdef int _ranks[52]
    cdef uint64_t _covers[52]
    cdef uint64_t _covered[52]
    cdef int _worths[52]
    cdef int _next_to[14]
    cdef uint64_t _fitting[14]
    cdef int _unseen[52]
    cdef int _sorted[52]
    cdef int _to_come[53]
    cdef int _fit_worth, _places, _unseen_count, _stock
    cdef int _wanted, _looks_left, _best_worth, _best_discard
    cdef uint64_t _face_down, _hidden, _best_cards

    cpdef list play(self, uint64_t cards, int discard, RandomNumbers random, int samples)
    @cython.locals(index=int, other=int, place=int, neighbours=int)
    cdef void _deal(self, RandomNumbers random) noexcept
    @cython.locals(free=uint64_t, draws=int)
    cdef int _cards_left(self, uint64_t cards, int discard) noexcept
    @cython.locals(
        fits=int, rest=uint64_t, total=int, place=int, left=uint64_t, freed=uint64_t,
        turns_up=uint64_t, stops=bint,
    )
    cdef void _extend(
        self, uint64_t cards, uint64_t free, int discard, int worth, uint64_t stop_cards,
        int stop_discard,
    ) noexcept
    @cython.locals(free=uint64_t, place=int)
    cdef uint64_t _freed(self, uint64_t places, uint64_t cards) noexcept
