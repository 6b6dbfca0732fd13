cimport cython

@cython.final
cdef class Weights:
    cdef public int card, low_card, face_down, hiding_column, over_face_down
    cdef public int loose, loose_squared, off_suit, over_lower, loose_over_lower, over_forerunner
    cdef public int over_parent, over_ready, over_soon, buried_king, low_bottom, height_squared
    cdef public int filled_column, full_cell, no_room, little_room
    cdef public int stock_card, waste_card, waste_over_forerunner, waste_over_ready, waste_low_card
    cdef public int covered, same_ranks, lacking_neighbours, exposed_ranks
    cdef public int dead_gap, far_gap, out_of_column
    cdef public int move, delay, turn, repeat, stock_grain, progress_grain
