cimport cython

@cython.final
cdef class Costs:
    cdef public int move_root, move_root_depth, empty_column, move_king, root_blocks_twin
    cdef public int raise_root, raise_root_depth, raise_built, raise_built_opens, raise_drawn
    cdef public int raise_drawn_opens, ahead, leaves_root, leaves_child, build, build_opens
    cdef public int build_opens_depth, build_nearly_opens, build_blocks_root, build_blocks_hidden
    cdef public int build_rank, build_king, build_ready, build_for_hidden, draw, place, turn
    cdef public int last, bares_playable, out_of_step, take_back, link
