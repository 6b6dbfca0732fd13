cimport cython
from libc.stdint cimport uint64_t

from solonqt.engine.specialists.canfield cimport cards
from solonqt.engine.specialists.canfield.board cimport CanfieldBoard
from solonqt.engine.toolkit cimport bits

@cython.locals(
    left=int, up=uint64_t, bare=uint64_t, bottoms=uint64_t, built=uint64_t, covered=uint64_t,
    fits=uint64_t, ready=uint64_t, moved_off=uint64_t, rising=uint64_t, leaving=uint64_t, _=int,
)
cdef bint is_deadlocked(CanfieldBoard board) noexcept
