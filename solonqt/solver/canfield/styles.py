"""The costs that each of the searches goes by."""

Style = tuple[dict[str, int], dict[str, int]]

_A = dict(reserve_card=150, card_up=-24, base_card_up=60, space=-236, overhang=-12, tangled=0, bridge=8, crowding=30, move=0, card_gone=0, turn_left=0, card_drawn=18, turn=20,
  raise_reserve=-157, raise_drawn=6, raise_top=92, raise_last=-228, needed_up=-67, next_is_near=-85, loses_a_parent=50,
  build_reserve=-157, build_idle=142, build_last=-187, build_bridge=-107, build_far=12, build_ready=-92, child_in_reach=-40, takes_twins_place=124, wrap=0, join=-235, dig=-37, shuffle=1000,
  fill=221, fill_height=11, fill_while_tangled=174, fill_to_join=-230, unwrap=179)
_B = dict(_A, tangled=96, raise_drawn=-181, raise_top=-166, raise_last=-418, needed_up=-46, next_is_near=-66, loses_a_parent=100, build_idle=24, build_last=-254, build_bridge=-183, build_far=0,
  build_ready=-53, child_in_reach=-39, takes_twins_place=87, wrap=125, join=-301, dig=7, shuffle=1100)
def _s(**k): return dict(_A, **k), dict(_B, **k)
THOROUGH = _s()
LIMITED = _s(card_drawn=78, turn=1020, card_gone=60, turn_left=-1600, overhang=-8, crowding=200)
BRISK = _s(card_drawn=0, turn=0, move=60, overhang=60)
