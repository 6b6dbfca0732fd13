cimport cython
from libc.stdint cimport uint64_t

from solonqt.solver.spider cimport memory
from solonqt.solver.spider.board cimport SpiderBoard
from solonqt.solver.toolkit cimport bits

cdef int WIDE

@cython.final
cdef class Stage:
    cdef readonly int room, count
    cdef bint is_last
    cdef int mask
    cdef list _memory
    cdef int *piles
    cdef int *spent
    cdef int *hashes
    cdef int *slots

    @cython.locals(position=int, slot=int)
    cdef void clear(self, bint is_last) noexcept
    @cython.locals(place=int)
    cdef void load(self, int position, SpiderBoard board) noexcept
    @cython.locals(start=int, total=uint64_t, place=int, code=int, slot=int, other=int)
    cdef bint add(self, SpiderBoard board, int spent) noexcept
    @cython.locals(matched=int, in_place=int, place=int, other=int)
    cdef bint _are_same(self, int first, int second) noexcept
