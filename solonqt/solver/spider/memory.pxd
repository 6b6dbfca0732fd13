# Header only: memory.py, with a C pointer for the view.
cdef inline int* new_ints(list owner, Py_ssize_t count) except NULL:
    cdef bytearray memory = bytearray(4 * count)
    owner.append(memory)
    return <int*><char*>memory
