cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.toolkit cimport bits
from solonqt.engine.toolkit.position_table cimport PositionTable

cdef int _CHECK_EVERY

@cython.final
cdef class TriPeaksSearch:
    cdef readonly int visited
    cdef object _budget
    cdef PositionTable _lost
    cdef int _work, _most_draws
    cdef list _line
    cdef int _ranks[28]
    cdef uint64_t _covers[28]
    cdef uint64_t _neighbours[14]
    cdef int _turned[52]

    @cython.locals(key=uint64_t, fitting=uint64_t, place=int)
    cdef bint _wins(self, uint64_t cards, int discard, int draws) except -1
