cimport cython
from libc.stdint cimport uint8_t, uint64_t

from solonqt.engine.board.facts cimport Facts
from solonqt.engine.toolkit cimport bits, blocks

@cython.final
cdef class Pack:
    cdef readonly bytearray faces
    cdef public double fractions[416]

@cython.final
cdef class Board:
    cdef readonly Facts facts
    cdef readonly Pack pack
    cdef readonly bytearray memory
    cdef readonly int size
    cdef public int passes
    cdef public uint64_t filled, touched, ready, soon, safe
    cdef public bint has_news
    cdef uint8_t* face
    cdef uint8_t* under
    cdef uint8_t* top
    cdef uint8_t* height
    cdef uint8_t* face_down

    cpdef void copy_from(self, Board other) noexcept
    cdef void save(self, uint8_t* block) noexcept
    cdef void load(self, uint8_t* block) noexcept
    cdef int top_face(self, int pile) noexcept
    cpdef void put(self, int card, int pile, bint hidden) noexcept
    @cython.locals(card=int)
    cdef int take(self, int pile) noexcept
    @cython.locals(card=int, last=int)
    cdef void shift(self, int source, int target, int count) noexcept
    cdef void turn_up(self, int pile) noexcept
    @cython.locals(card=int)
    cdef int bottom(self, int pile) noexcept
    @cython.locals(card=int)
    cpdef list cards_in(self, int pile)
