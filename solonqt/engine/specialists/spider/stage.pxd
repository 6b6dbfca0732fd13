cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.spider.board cimport SpiderBoard
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable

cdef int WIDE

@cython.final
cdef class Stage:
    cdef readonly int room, count
    cdef bint is_last
    cdef list _memory
    cdef int *piles
    cdef int *spent
    cdef PositionTable _numbers

    cdef clear(self, bint is_last)
    @cython.locals(place=int)
    cdef void load(self, int position, SpiderBoard board) noexcept
    @cython.locals(start=int, key=uint64_t, place=int, other=int)
    cdef bint add(self, SpiderBoard board, int spent) except -1
    @cython.locals(matched=int, in_place=int, place=int, other=int)
    cdef bint _are_same(self, int first, int second) noexcept
