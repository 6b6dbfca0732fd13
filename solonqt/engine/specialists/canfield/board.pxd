cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.canfield cimport cards
from solonqt.engine.toolkit cimport bits

cdef int UP, THEN_UP, DRAW, NO_PLAY, WORDS, _TALON, _RESERVE

@cython.final
cdef class CanfieldBoard:
    cdef int draw, size, turned, turns_left, left, moves
    cdef bint partial_runs, limited, saves_draws
    cdef public bint forgets_links, met_ring
    cdef list log
    cdef int row[52]
    cdef int index[52]
    cdef int reserve[16]
    cdef uint64_t reserve_top[16]
    cdef uint64_t reserve_cards[16]
    cdef uint64_t in_row, talon, this_pass, reach, up, heights, tops, bottoms, links
    cdef int top[4]
    cdef int bottom[4]
    cdef int length[4]

    @cython.locals(left=int)
    cdef void index_cards(self) noexcept
    cdef bint is_won(self) noexcept
    cdef uint64_t in_columns(self) noexcept
    @cython.locals(second=bint)
    cdef int parent_of(self, int card) noexcept
    cdef int column_of(self, int card) noexcept
    @cython.locals(count=int, above=int)
    cdef int cards_from(self, int column, int card) noexcept
    cdef int place_of(self, int card) noexcept
    @cython.locals(_=int)
    cdef uint64_t stock(self) noexcept
    cdef uint64_t waste_top(self) noexcept
    cdef bint comes_this_pass(self, int place) noexcept
    cdef int draws_to(self, int place) noexcept
    cdef int _draws(self, int count) noexcept
    @cython.locals(this_pass=uint64_t, next_pass=uint64_t, card=uint64_t, now=int)
    cdef void find_reach(self) noexcept

    @cython.locals(forced=uint64_t)
    cdef void play(self, int play) noexcept
    cdef void make(self, int play) noexcept
    @cython.locals(on_board=uint64_t)
    cdef uint64_t forced(self) noexcept
    cdef bint _is_spare(self, int place) noexcept
    @cython.locals(top=int, count=int, draws=int, source=int)
    cdef void carry(self, int card, int target) noexcept
    cdef int _take(self, int card) noexcept
    cdef void _lift(self, int column, int card, int count) noexcept
    cdef void _put(self, int column, int card, int top, int count) noexcept
    cdef void _raise(self, int card) noexcept

    cdef uint64_t stock_key(self) noexcept
    @cython.locals(key=uint64_t)
    cdef uint64_t column_key(self) noexcept
    @cython.locals(ends=uint64_t, lengths=uint64_t, column=int)
    cdef void save(self, uint64_t* words, Py_ssize_t at) noexcept
    @cython.locals(word=uint64_t, ends=uint64_t, column=int)
    cdef void load(self, uint64_t* words, Py_ssize_t at) noexcept
