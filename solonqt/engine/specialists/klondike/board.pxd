cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.klondike cimport shifts
from solonqt.engine.toolkit cimport arrays, bits

cdef uint64_t ACES, KINGS, NOT_KINGS, PACK
cdef int _SAVED_WORDS

@cython.final
cdef class Board:
    cdef readonly bint is_open, take_back, is_limited
    cdef public bint counts_draws, hides_stock
    cdef readonly int draw, row_size, size, turned, turns_left
    cdef readonly uint64_t roots, built, up, talon, free, bottoms, this_pass, reach, spare
    cdef uint64_t first_talon
    cdef public list log
    cdef uint64_t[52] under, row, ahead
    cdef int[52] depth
    cdef uint64_t[53] _left
    cdef int _slots
    cdef bytearray _memory
    cdef uint64_t* _saved

    cpdef load(self, layout)
    cdef void stack(self, uint64_t card, uint64_t under, int depth) noexcept
    cdef void read_row(self) noexcept
    cdef make_room(self, int slots)
    cdef void save(self, int slot) noexcept
    cdef void restore(self, int slot) noexcept
    cdef uint64_t key(self) noexcept
    cdef uint64_t hidden(self) noexcept
    cdef uint64_t fits(self) noexcept
    cdef int place_of(self, uint64_t card) noexcept
    @cython.locals(places=uint64_t)
    cdef uint64_t places_of(self, uint64_t cards) noexcept
    cpdef int draws_to(self, uint64_t card) noexcept
    cdef void play(self, uint64_t play) noexcept
    cpdef void make(self, uint64_t play) noexcept
    cpdef void draw_once(self) noexcept
    cdef void settle(self) noexcept
    cpdef uint64_t forced(self) noexcept
    cpdef uint64_t safe_cards(self) noexcept
    cpdef void move(self, uint64_t card, bint rises) noexcept
    cdef void find_free(self) noexcept
    @cython.locals(size=int, last=uint64_t, top=uint64_t)
    cpdef void find_reach(self) noexcept
    @cython.locals(cards=uint64_t)
    cdef uint64_t _drawn_from(self, int place) noexcept
    cdef void _turn_up(self, uint64_t card) noexcept
    cdef void _prepare(self, uint64_t card, bint rises, uint64_t chain) noexcept
    cdef void _note(self, uint64_t card, bint rises) noexcept
