cimport cython

@cython.final
cdef class CanfieldCosts:
    cdef public int reserve_progress, talon_progress, up_progress
    cdef public int talon_card, reserve_card, card_up, base_card_up, space, overhang, tangled
    cdef public int bridge, crowding, move, card_gone, turn_left, card_drawn, turn
    cdef public int raise_reserve, raise_drawn, raise_top, raise_last
    cdef public int needed_up, next_is_near, loses_a_parent
    cdef public int build_reserve, build_idle, build_last, build_bridge, build_far, build_ready
    cdef public int child_in_reach, takes_twins_place, wrap, join, dig, shuffle
    cdef public int fill, fill_height, fill_while_tangled, fill_to_join, unwrap
