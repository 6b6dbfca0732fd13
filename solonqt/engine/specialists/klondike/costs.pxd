cimport cython

@cython.final
cdef class Costs:
    cdef public int move_root, move_root_depth, empty_column, move_king, root_blocks_twin
    cdef public int move_ready, raise_root, raise_root_depth, raise_built, raise_built_opens
    cdef public int raise_drawn, raise_drawn_opens, raise_drawn_for_root, ahead, leaves_root
    cdef public int leaves_child, nearly_safe, build, build_opens, build_opens_depth
    cdef public int build_nearly_opens, build_blocks_root, build_blocks_hidden, build_rank
    cdef public int build_king, king_blocks_root, build_second_place, build_ready
    cdef public int build_for_hidden, build_for_drawn, draw, place, turn, last, bares_playable
    cdef public int leaves_playable, leaves_opener, out_of_step, take_back, link
