from libc.stdint cimport uint64_t

from solonqt.engine.toolkit cimport bits

cdef uint64_t KINDS, PACK, LOWEST, HIGHEST, _FIRST_HALF, _SECOND_HALF
cdef int HEIGHT[52]
cdef int SUIT[52]
cdef int FIRST_PARENT[52]
cdef uint64_t CHILDREN[52]
cdef uint64_t BEFORE[52]
cdef uint64_t OF_SUIT[4]

cdef uint64_t kinds_of(uint64_t cards) noexcept
cdef uint64_t both_twins(uint64_t kinds) noexcept
cdef uint64_t twins(uint64_t cards) noexcept
cdef uint64_t parents(uint64_t cards) noexcept
cdef uint64_t children(uint64_t cards) noexcept
cdef uint64_t next_in_suit(uint64_t cards) noexcept
cdef uint64_t ready_for(uint64_t up) noexcept
cdef uint64_t safe_for(uint64_t up) noexcept
