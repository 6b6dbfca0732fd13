# Header only: the views of arrays.py, as C pointers.
from libc.stdint cimport uint8_t, uint64_t

cdef inline uint64_t* of_words(bytearray memory) except NULL:
    return <uint64_t*><char*>memory

cdef inline int* of_ints(bytearray memory) except NULL:
    return <int*><char*>memory

cdef inline uint8_t* of_bytes(bytearray memory) except NULL:
    return <uint8_t*><char*>memory

cdef inline bytearray enlarged(bytearray memory, Py_ssize_t size):
    return memory.ljust(size, b"\0")

cdef inline int* new_ints(list owner, Py_ssize_t count) except NULL:
    cdef bytearray memory = bytearray(4 * count)
    owner.append(memory)
    return <int*><char*>memory

cdef inline uint64_t* new_words(list owner, Py_ssize_t count) except NULL:
    return <uint64_t*>new_ints(owner, 2 * count)
