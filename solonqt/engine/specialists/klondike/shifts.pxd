from libc.stdint cimport uint64_t

from solonqt.engine.toolkit cimport bits

cdef uint64_t ACES, BOTH, FIRST_LADDER, KINDS, NOT_KINGS, SECOND_LADDER

cdef uint64_t twins(uint64_t cards) noexcept
cdef uint64_t parents(uint64_t cards) noexcept
cdef uint64_t children(uint64_t cards) noexcept
cdef uint64_t next_in_suit(uint64_t cards) noexcept
cdef uint64_t previous_in_suit(uint64_t cards) noexcept
cdef uint64_t foundation_tops(uint64_t up) noexcept
cdef uint64_t ready_for(uint64_t up) noexcept
cdef uint64_t free_kinds(uint64_t face_up, uint64_t built) noexcept
cdef uint64_t safe_cards(uint64_t up, bint take_back) noexcept
cpdef uint64_t play_of(uint64_t card, bint rises, uint64_t chain) noexcept
cpdef uint64_t card_of(uint64_t play) noexcept
cdef bint goes_up(uint64_t play) noexcept
