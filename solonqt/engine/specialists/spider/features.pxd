cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.spider.columns cimport ColumnStore
from solonqt.engine.toolkit cimport arrays, bits

cdef int EMPTY, FACE_DOWN, KING, ONE_SUIT, PACK, RANK_BITS, UNSEEN, WIDE
cdef int FLOOR, HIDDEN_CARD, OTHER_SUIT, HIGHER_CARD, LOWER_CARD
cdef int IN_RUN, RUN_HEAD, RUN_TAIL, RUN_LENGTH, SHAPE, RUNS, UNDER_KING, TOP_SEQUENCE
cdef int NEWS, SPACES, SUITS_DONE, FACE_DOWN_CARDS, OPEN_COLUMNS, RANKS_MISSING, SURPLUS, JOINS
cdef int FITS, KING_RUN, TIDY_COLUMNS, TOP_RANKS, WANTED, SUITS_IN_PLAY

@cython.final
cdef class SpiderFeatures:
    cdef list _memory
    cdef int *found
    cdef uint64_t *ranks
    cdef uint64_t *cards
    cdef uint64_t *near_cards
    cdef uint64_t *heads
    cdef uint64_t *tails
    cdef uint64_t *covered
    cdef int *breaks
    cdef int *hidden
    cdef int *sequence_head
    cdef uint64_t all_ranks, all_cards, all_near_cards, all_heads, all_tails, near_heads, near_tails
    cdef uint64_t top_ranks, wanted_ranks, all_covered
    cdef int height, face_down, open_columns, spaces, news, tidy_open, tidy_hiding

    @cython.locals(
        ranks=uint64_t, cards=uint64_t, near_cards=uint64_t, heads=uint64_t, tails=uint64_t,
        count=int, breaks=int, runs=int, top_runs=int, sequence_head=int, has_king=int,
        is_unseen=int, tail=int, length=int, head=int, rank=int, card=int, ground=int, depth=int,
        hidden=int, covered=uint64_t,
    )
    cdef int list_column(self, ColumnStore columns, int column, int slot) noexcept
    cdef void clear_table(self) noexcept
    cdef void add_to_table(self, ColumnStore columns, int column, int slot) noexcept
    @cython.locals(
        done=int, surplus=int, wanted=int, rank=int, children=int, parents=int, unseen=int,
        count=int, start=int, cards=uint64_t, near_cards=uint64_t,
    )
    cdef int list_table(self, int rows, int suits) noexcept
    @cython.locals(under=int)
    cdef int _ground(self, ColumnStore columns, int column, int rank) noexcept
