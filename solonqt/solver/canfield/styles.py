"""The costs that each search goes by. costs.py says what they mean.

They were fitted by stochastic approximation, on deals from 3001 on.
"""

Style = tuple[dict[str, int], dict[str, int]]  # While the reserve lasts, and after.

# fmt: off
_COSTS = {
    #                          THOROUGH       LIMITED         BRISK
    "reserve_card":       (  150,   150,   150,   150,   150,   150),
    "card_up":            (  -24,   -24,   -24,   -24,   -24,   -24),
    "base_card_up":       (   60,    60,    60,    60,    60,    60),
    "space":              ( -236,  -236,  -236,  -236,  -236,  -236),
    "overhang":           (  -12,   -12,    -8,    -8,    60,    60),
    "tangled":            (    0,    96,     0,    96,     0,    96),
    "bridge":             (    8,     8,     8,     8,     8,     8),
    "crowding":           (   30,    30,   200,   200,    30,    30),
    "move":               (    0,     0,     0,     0,    60,    60),
    "card_gone":          (    0,     0,    60,    60,     0,     0),
    "turn_left":          (    0,     0, -1600, -1600,     0,     0),
    "card_drawn":         (   18,    18,    78,    78,     0,     0),
    "turn":               (   20,    20,  1020,  1020,     0,     0),
    "raise_reserve":      ( -157,  -157,  -157,  -157,  -157,  -157),
    "raise_drawn":        (    6,  -181,     6,  -181,     6,  -181),
    "raise_top":          (   92,  -166,    92,  -166,    92,  -166),
    "raise_last":         ( -228,  -418,  -228,  -418,  -228,  -418),
    "needed_up":          (  -67,   -46,   -67,   -46,   -67,   -46),
    "next_is_near":       (  -85,   -66,   -85,   -66,   -85,   -66),
    "loses_a_parent":     (   50,   100,    50,   100,    50,   100),
    "build_reserve":      ( -157,  -157,  -157,  -157,  -157,  -157),
    "build_idle":         (  142,    24,   142,    24,   142,    24),
    "build_last":         ( -187,  -254,  -187,  -254,  -187,  -254),
    "build_bridge":       ( -107,  -183,  -107,  -183,  -107,  -183),
    "build_far":          (   12,     0,    12,     0,    12,     0),
    "build_ready":        (  -92,   -53,   -92,   -53,   -92,   -53),
    "child_in_reach":     (  -40,   -39,   -40,   -39,   -40,   -39),
    "takes_twins_place":  (  124,    87,   124,    87,   124,    87),
    "wrap":               (    0,   125,     0,   125,     0,   125),
    "join":               ( -235,  -301,  -235,  -301,  -235,  -301),
    "dig":                (  -37,     7,   -37,     7,   -37,     7),
    "shuffle":            ( 1000,  1100,  1000,  1100,  1000,  1100),
    "fill":               (  221,   221,   221,   221,   221,   221),
    "fill_height":        (   11,    11,    11,    11,    11,    11),
    "fill_while_tangled": (  174,   174,   174,   174,   174,   174),
    "fill_to_join":       ( -230,  -230,  -230,  -230,  -230,  -230),
    "unwrap":             (  179,   179,   179,   179,   179,   179),
}
# fmt: on


def _style(number: int) -> Style:
    with_reserve = {name: costs[2 * number] for name, costs in _COSTS.items()}
    return with_reserve, {name: costs[2 * number + 1] for name, costs in _COSTS.items()}


THOROUGH = _style(0)  # Finds any win soon, where passes are unlimited.
LIMITED = _style(1)  # The same where they are limited.
BRISK = _style(2)  # Finds wins in few moves.
