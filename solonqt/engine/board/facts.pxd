cimport cython
from libc.stdint cimport uint64_t

@cython.final
cdef class Facts:
    cdef public int cards, piles, stock, waste, stock_top, reserve, discard, first_column
    cdef public int draw, passes, turn, home, lift, refill, pattern_size
    cdef public bint row_needs_full_columns, dealt_aces_go_up, take_back
    cdef public bint builds, builds_once, has_series, has_gaps, has_covers, spaces_double
    cdef public uint64_t columns, cells, foundations, series, sources
    cdef public int pattern[104]
    cdef public int order[64]
    cdef public int last_rank[64]
    cdef public uint64_t children[64]
    cdef public uint64_t followers[64]
    cdef public uint64_t parents[64]
    cdef public uint64_t earlier[64]
    cdef public uint64_t forerunners[64]
    cdef public uint64_t next_home[64]
    cdef public uint64_t when_empty[64]
    cdef public uint64_t covers[64]
    cdef public uint64_t covered[64]
    cdef public uint64_t above[64]
    cdef public uint64_t to_come[256]
