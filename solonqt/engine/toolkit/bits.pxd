# Header only: each function of bits.py, as the few instructions that it takes in C.
from libc.stdint cimport uint64_t

cdef extern from *:
    int __builtin_ctzll(unsigned long long word) noexcept nogil
    int __builtin_clzll(unsigned long long word) noexcept nogil

cdef inline uint64_t bit(int index) noexcept:
    return (<uint64_t>1) << index

cdef inline uint64_t below(int index) noexcept:
    return ((<uint64_t>1) << index) - 1

# Not the compiler's own, which is a call into a library unless the processor is named.
cdef inline int count(uint64_t word) noexcept:
    word -= (word >> 1) & 0x5555555555555555ULL
    word = (word & 0x3333333333333333ULL) + ((word >> 2) & 0x3333333333333333ULL)
    return <int>((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56)

cdef inline int lowest(uint64_t word) noexcept:
    return __builtin_ctzll(word)

cdef inline int highest(uint64_t word) noexcept:
    return 63 - __builtin_clzll(word)

cdef inline uint64_t shifted(uint64_t word, int places) noexcept:
    return word << places

cdef inline uint64_t plus(uint64_t first, uint64_t second) noexcept:
    return first + second

cdef inline uint64_t times(uint64_t first, uint64_t second) noexcept:
    return first * second

cdef inline uint64_t mix(uint64_t word) noexcept:
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ULL
    word = (word ^ word >> 27) * 0x94D049BB133111EBULL
    return word ^ word >> 31
