cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.toolkit cimport bits

cdef int FOUNDATION, TABLE, CELL, COLUMNS, PILES, _FIRST_CARD, _CARDS_END

@cython.final
cdef class FreeCellBoard:
    cdef int under[56]
    cdef int tops[12]
    cdef int heights[4]
    cdef uint64_t key[2]
    cdef int _start[56]
    cdef uint64_t _place_value[56]
    cdef int _kept_under[56]
    cdef int _kept_tops[12]
    cdef int _kept_heights[4]
    cdef uint64_t _kept_key[2]

    @cython.locals(tops=uint64_t, covered=uint64_t, card=int, digit=int, spot=int)
    cdef void set_key(self, uint64_t black, uint64_t red) noexcept
    cdef void keep(self) noexcept
    cdef void restore(self) noexcept
    cdef void move(self, int card, int source, int target) noexcept
    cdef void play(self, int card, int spot) noexcept
    cdef bint can_go_up(self, int pile) noexcept
    cdef void send_up(self, int pile) noexcept
    @cython.locals(suit=int, rank=int, other_colour=int)
    cdef int safe_pile(self) noexcept
    cdef bint fits(self, int card, int spot) noexcept
    cdef void _lay(self, int card, int spot) noexcept
    cdef int _digit(self, int card, int spot) noexcept

cdef int _radix(int card) noexcept
