cimport cython
from libc.stdint cimport int64_t, uint64_t

from solonqt.engine.specialists.klondike cimport shifts
from solonqt.engine.specialists.klondike.board cimport Board
from solonqt.engine.specialists.klondike.costs cimport Costs
from solonqt.engine.specialists.klondike.deadlock cimport DeadlockTest
from solonqt.engine.specialists.klondike.plays cimport PlayStack
from solonqt.engine.toolkit cimport bits
from solonqt.engine.toolkit.position_table cimport PositionTable

cdef uint64_t PACK, EVERY_THIRD
cdef int _DEEPEST, _SITES
cdef int _FIRST_QUICK_TEST, _FIRST_THOROUGH_TEST, _OPEN_POSITIONS

@cython.final
cdef class DepthFirst:
    cdef readonly Board board
    cdef readonly PlayStack plays
    cdef readonly PositionTable table
    cdef readonly int64_t positions
    cdef readonly bint is_won, is_lost
    cdef public bint tests_losses
    cdef public int goal_hidden, goal_talon
    cdef public DepthFirst easier
    cdef DeadlockTest _deadlock
    cdef readonly int depth, fewest_hidden
    cdef int[2048] _at, _end, _known
    cdef uint64_t[2048] _keys
    cdef int64_t[2048] _visits, _next_quick_test, _next_thorough_test

    cpdef int begin(self) except -1
    cpdef int begin_again(self) except -1
    cpdef int forget(self) except -1
    cpdef bint run(self, int positions) except -1
    cpdef list line(self)
    @cython.locals(known=int, hidden=int)
    cdef int _enter(self) except -1
    cdef uint64_t _key(self) noexcept
    cdef int _places(self) noexcept
    cdef int _places_from(self, int turned) noexcept
    cdef bint _had_more_turns(self, uint64_t key, int places) noexcept
    cdef bint _is_proved_lost(self) except -1
    cpdef int begin_at(self, Board dealt) except -1
