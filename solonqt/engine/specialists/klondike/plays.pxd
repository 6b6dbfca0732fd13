cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.klondike cimport shifts
from solonqt.engine.specialists.klondike.board cimport Board
from solonqt.engine.specialists.klondike.costs cimport Costs
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.random_numbers cimport RandomNumbers

cdef uint64_t EVERY_THIRD, KINGS

@cython.final
cdef class PlayStack:
    cdef int count, _room
    cdef public int noise
    cdef RandomNumbers random
    cdef Board _board
    cdef Costs _costs
    cdef bytearray _play_memory, _cost_memory
    cdef uint64_t _playable, _openers
    cdef uint64_t* plays
    cdef int* costs

    @cython.locals(back=uint64_t)
    cdef int add_all(self) except -1
    @cython.locals(at=int)
    cdef uint64_t take_best(self, int first) noexcept
    cdef int _add_dealt(self, uint64_t fits, uint64_t movers) except -1
    @cython.locals(risers=uint64_t, more=uint64_t, worth=uint64_t)
    cdef uint64_t _worth_raising(self) noexcept
    cdef int _add_open(self, uint64_t fits, uint64_t movers) except -1
    cdef int _add_chains(self, uint64_t card, uint64_t fits, uint64_t play, int cost) except -1
    cdef int _cost_of_link(self, uint64_t card) noexcept
    cdef int _cost_of_blocking(self, uint64_t card) noexcept
    cdef int _cost_to_raise(self, uint64_t card) noexcept
    cdef int _cost_to_land(self, uint64_t card, uint64_t fits) noexcept
    cdef void _survey_talon(self, uint64_t fits, uint64_t ready) noexcept
    @cython.locals(reach=uint64_t)
    cdef int _cost_to_draw(self, uint64_t card) noexcept
    cdef int _add(self, uint64_t play, int cost) except -1
    cdef _make_room(self, int room)
