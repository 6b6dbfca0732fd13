cimport cython
from libc.stdint cimport uint8_t, uint64_t

from solonqt.engine.board cimport moves, stock
from solonqt.engine.board.board cimport Board
from solonqt.engine.board.facts cimport Facts
from solonqt.engine.board.moves cimport MoveList
from solonqt.engine.search cimport shortcuts
from solonqt.engine.search.evaluation cimport Evaluation
from solonqt.engine.search.frontier cimport Frontier
from solonqt.engine.search.weights cimport Weights
from solonqt.engine.toolkit cimport arrays, bits, blocks
from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef int _PARENT, _MOVE, _LENGTH, _SLOT, _REVEAL, _FIELDS, _DRAWS_AT, _PLAIN_MOVE
cdef int _TO_WASTE, _TO_DISCARD, _ONE_CARD, _PAIRS
cdef int _MOST_POSITIONS, _MOST_SHELF_BYTES, _FAMILIES, _JUDGED_IN_A_MILLISECOND

@cython.final
cdef class Search:
    cdef public int longest
    cdef public bint seeks_progress
    cdef readonly int win, win_length, furthest, fewest_left
    cdef readonly long long judged
    cdef long long _paid
    cdef readonly bint is_full, is_exhausted, can_reveal
    cdef readonly PriorityQueue reveals
    cdef readonly Evaluation evaluation
    cdef object _budget
    cdef Board _root, _parent, _ahead, _child
    cdef MoveList _list
    cdef Frontier _frontier
    cdef PositionTable _met
    cdef bytearray _node_memory, _visit_memory
    cdef int* _nodes
    cdef int* _visits
    cdef list _shelves, _log
    cdef int _count, _room, _slots, _parent_cost, _parent_left, _left_at_start
    cdef bint _is_blind, _draws_ahead, _looks_first

    @cython.locals(draws_singly=bint, is_known=bint)
    cpdef int start(self, Board board, Weights weights, bint is_blind) except -1
    @cython.locals(node=int, at=int, count=int)
    cpdef int run(self, int expansions) except -1
    cpdef list line(self, int node)
    @cython.locals(parent=int)
    cdef int replay(self, Board board, int node) except -1
    cpdef int cost_of(self, Board board, Weights weights) noexcept
    cpdef uint64_t outline(self, int node) except? 0
    @cython.locals(sources=uint64_t, draws=int, cards=int)
    cdef int _expand(self, int node) except -1
    @cython.locals(counts_pairs=bint)
    cdef bint _keep_forced_move(self, Board board) noexcept
    @cython.locals(length=int, cost=int)
    cdef int _try_turn(self, int node) except -1
    @cython.locals(played=uint64_t, move=int, index=int, length=int)
    cdef uint64_t _try_moves(self, int node, Board board, int draws) except? 1
    @cython.locals(cost=int, visits=int, at=int, shown_at=int)
    cdef int _consider(self, int parent, int move, int length) except -1
    cdef bint _is_sooner(self, uint64_t key, int time) except -1
    @cython.locals(stage=int)
    cdef int _stage(self, Board board) noexcept
    @cython.locals(refilled=bint, source=int)
    cdef bint _is_progress(self, int move) noexcept
    @cython.locals(at=int)
    cdef int _add_node(self, int parent, int move, int length) except -1
    @cython.locals(slot=int)
    cdef int _restore(self, Board board, int node) except -1
    cdef int _store(self, int node) except -1
    cdef int _advance(self, Board board, int move) except -1
    cdef int _draw(self, Board board) except -1
    cdef int _play(self, Board board, int move) except -1
    cdef int _settle(self, Board board, uint64_t sources) except -1
    @cython.locals(card=int)
    cdef bint _hides_cards(self, Board board, int pile) noexcept
