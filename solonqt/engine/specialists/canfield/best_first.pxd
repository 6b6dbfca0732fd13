cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.canfield cimport board
from solonqt.engine.specialists.canfield.candidate_plays cimport CandidatePlays
from solonqt.engine.specialists.canfield.board cimport CanfieldBoard
from solonqt.engine.toolkit cimport arrays, bits
from solonqt.engine.toolkit.position_table cimport PositionTable
from solonqt.engine.toolkit.priority_queue cimport PriorityQueue

cdef int _NODE, _DEEPEST, _NO_BOUND, _SITES

@cython.final
cdef class CanfieldSearch:
    cdef readonly Py_ssize_t positions
    cdef CanfieldBoard _board
    cdef CandidatePlays _candidates
    cdef PositionTable _seen
    cdef list _layers, _known_line
    cdef PriorityQueue _path
    cdef int _most_kept, _room, _kept, _waiting, _layer, _winner
    cdef readonly int bound
    cdef bytearray _memory
    cdef uint64_t* _words
    cdef int _visits[4096]

    cpdef start(self)
    @cython.locals(layer=int, site=int)
    cdef _clear(self, list known_line, int bound)
    cpdef int run(self, int positions) except -1
    cdef PriorityQueue _queue(self, int layer)
    cdef int _next_candidate(self) except -2
    @cython.locals(each=int, node=int)
    cdef int _branch(self, int candidate) except -1
    cdef void _keep(self, int node, int candidate) except *
    cdef int _root_of_visits(self) noexcept
    @cython.locals(low=uint64_t, high=uint64_t)
    cdef bint _is_new(self) except -1
    @cython.locals(turns=int, shift=int, draws=int, remainder=int)
    cdef int _with_this_talon(self, int known) noexcept
