# Header only: each function of blocks.py, on C pointers.
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

cdef inline uint8_t* part(bytearray memory, Py_ssize_t start) except NULL:
    return <uint8_t*><char*>memory + start

cdef inline void copy(uint8_t* target, uint8_t* source, Py_ssize_t size) noexcept:
    memcpy(target, source, size)
