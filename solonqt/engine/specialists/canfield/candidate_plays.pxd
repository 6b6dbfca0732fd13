cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.canfield cimport cards, deadlock, board
from solonqt.engine.specialists.canfield.costs cimport CanfieldCosts
from solonqt.engine.specialists.canfield.board cimport CanfieldBoard
from solonqt.engine.toolkit cimport bits

cdef int _NO_BRIDGE

@cython.final
cdef class CandidatePlays:
    cdef CanfieldBoard _board
    cdef CanfieldCosts weights, _with_reserve, _reserve_gone
    cdef int count, _base, _progress, _overhang, last_layer, _first_left, _first_size
    cdef bint sees_all
    cdef int plays[128]
    cdef int costs[128]
    cdef int layers[128]
    cdef int _bridges[4]
    cdef uint64_t _ready, _movable, _unplaced, _needed_up

    @cython.locals(column=int, space=int)
    cdef int find(self) noexcept
    @cython.locals(column=int, bridges=int, broken=bint)
    cdef void _survey(self, int spaces) noexcept
    cdef int _progress_of(self, int left, int size, int raised) noexcept
    cdef void _add(self, int card, int target, int cost) noexcept
    cdef void _add_dig(self, int card, int target, int cost) noexcept
    cdef int _cost_of_drawing(self, int card) noexcept
    cdef void _add_raises(self, uint64_t rising, uint64_t in_play) noexcept
    cdef void _add_builds(self, int column) noexcept
    cdef int _cost_of_building(self, int card, int column) noexcept
    @cython.locals(unwraps=bint)
    cdef void _add_fills(self, int space) noexcept
