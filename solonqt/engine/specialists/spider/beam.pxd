cimport cython

from solonqt.engine.toolkit cimport arrays
from solonqt.engine.specialists.spider.board cimport SpiderBoard
from solonqt.engine.specialists.spider.move_queue cimport MoveQueue
from solonqt.engine.specialists.spider.evaluation cimport SpiderEvaluation
from solonqt.engine.specialists.spider.stage cimport Stage
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef int COLUMNS_A_STEP, DEAL, FIRST_LAYER, START, STEPS_A_CHECK

@cython.final
cdef class SpiderBeam:
    cdef readonly int winner
    cdef readonly long long steps
    cdef readonly SpiderBoard board
    cdef object check
    cdef int move_cost, waiting, patience, width, most_alike
    cdef Stage stage, earlier
    cdef MoveQueue candidates, deals
    cdef list _memory
    cdef int *parents
    cdef int *moves
    cdef int offset, earlier_offset, family_mask
    cdef int *family_sizes

    @cython.locals(row=int)
    cpdef bint find_win(self, bint every) except -1
    @cython.locals(row=int, position=int, index=int)
    cpdef bint try_everything(self) except -1
    @cython.locals(position=int, queue=PriorityQueue)
    cpdef PriorityQueue ranked(self, SpiderEvaluation evaluation)
    cpdef void go_to(self, int position) noexcept
    cpdef bint has_won(self) noexcept
    cpdef list moves_to(self, int position)
    cdef _begin_stage(self, int row)
    @cython.locals(family=int, spent=int)
    cdef _deal_to_cheapest(self, int row)
    @cython.locals(start=int, end=int, idle=int, least=int, position=int)
    cdef _search_stage(self, int row, bint every)
    @cython.locals(spent=int, index=int)
    cdef int _queue_moves(self, int position, int row, bint every) noexcept
    @cython.locals(end=int, family=int, spent=int)
    cdef _play_cheapest(self)
    @cython.locals(family=int)
    cdef void _forget_families(self) noexcept
    cdef bint _may_step(self) except -1
    @cython.locals(new=int)
    cdef bint _keep(self, int parent, int move, int spent) except -1
