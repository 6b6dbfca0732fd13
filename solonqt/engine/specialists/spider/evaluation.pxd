cimport cython

from solonqt.engine.specialists.spider.board cimport SpiderBoard
from solonqt.engine.specialists.spider.features cimport SpiderFeatures
from solonqt.engine.toolkit cimport arrays

cdef int CERTAIN, SLOTS, WEIGHT_SCALE, WIDE

@cython.final
cdef class SpiderEvaluation:
    cdef int rows, suits
    cdef SpiderFeatures features
    cdef list _memory
    cdef int *weights
    cdef int *kept
    cdef int *column_sums

    @cython.locals(news=int, total=int, place=int, column=int, slot=int, count=int)
    cpdef int cost(self, SpiderBoard board) noexcept
    @cython.locals(total=int, index=int)
    cdef int _weight_found(self, int count, int news) noexcept

@cython.locals(place=int, index=int, features=SpiderFeatures)
cpdef bytearray feature_counts(SpiderBoard board, int rows, int suits)
