cimport cython
from libc.stdint cimport uint8_t, uint64_t

from solonqt.engine.board cimport moves, stock
from solonqt.engine.board.board cimport Board, Pack
from solonqt.engine.search.best_first cimport Search
from solonqt.engine.search.weights cimport Weights
from solonqt.engine.toolkit cimport bits, blocks
from solonqt.engine.toolkit.random_numbers cimport RandomNumbers

cdef int _WHOLE_SUITS, _NEAR_MISS

@cython.final
cdef class Playouts:
    cdef public int width, open_width
    cdef public bint sees_all
    cdef Board _start, _known, _real
    cdef Search _search
    cdef Weights _fair, _solving
    cdef list _blanks
    cdef bytearray _unseen
    cdef int _hidden
    cdef readonly int left_at_start

    @cython.locals(is_blind=bint, node=int, left=int, move=int)
    cpdef int play(self, list line, uint64_t seed) except -1
    @cython.locals(piles=uint64_t, card=int, done=int)
    cdef int _near_miss(self, int left) noexcept
    @cython.locals(index=int, other=int, card=int, chance=RandomNumbers)
    cdef int _deal(self, uint64_t seed) except -1
    @cython.locals(piles=uint64_t, card=int)
    cdef int _look(self, int passes) except -1
