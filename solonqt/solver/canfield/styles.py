"""The costs that each search goes by. costs.py says what they mean.

They were fitted by stochastic approximation, on deals from 3001 on.
"""

Style = tuple[dict[str, int], dict[str, int]]  # While the reserve lasts, and after.

# fmt: off
_COSTS = {
    #                          THOROUGH       LIMITED         BRISK         HASTY       THRIFTY
    "reserve_progress":   (   32,    32,    64,    64,    13,    13,    32,    32,    64,    64),
    "talon_progress":     (    8,    20,     0,     8,    15,    17,     8,    20,     0,     8),
    "up_progress":        (   16,    22,     4,    23,    21,    20,    16,    22,     4,    23),
    "talon_card":         (    0,   -35,   200,   177,  -122,    -9,     0,   -35,   200,   177),
    "reserve_card":       (  150,   150,   150,   150,   258,   150,   150,   150,   150,   150),
    "card_up":            (  -24,   -55,   -24,   -47,   -55,   -38,   -24,   -55,   -24,   -47),
    "base_card_up":       (   60,   138,    60,   334,  -265,   -94,    60,   138,    60,   334),
    "space":              ( -236,  -457,  -236,  -202,  -236,  -163,  -236,  -457,  -236,  -202),
    "overhang":           (  -12,   -32,    -8,    29,    50,    31,   -12,   -32,    -8,    29),
    "tangled":            (    0,    20,     0,    13,   -53,   210,     0,    20,     0,    13),
    "bridge":             (    8,    20,     8,     9,    -5,     5,     8,    20,     8,     9),
    "crowding":           (   30,    69,   200,   200,    22,    54,    30,    69,   200,   200),
    "move":               (    0,     0,     0,     0,   114,    89,     0,     0,     0,     0),
    "card_gone":          (    0,     0,    60,    51,    22,     5,     0,     0,    60,    51),
    "turn_left":          (    0,     0, -1600, -1043,     0,     0,     0,     0, -1600, -1043),
    "card_drawn":         (   18,    81,    78,   103,    74,   -13,    10,    84,   168,   263),
    "turn":               (   20,  -594,  1020,   701,    19,   -22,  -136,   630,  2899,  1614),
    "raise_reserve":      ( -157,  -157,  -157,  -157,  -215,  -157,    23,  -157,  -429,  -157),
    "raise_drawn":        (    6,  -255,     6,  -234,   -92,    57,   800,  -385,   175,  -260),
    "raise_top":          (   92,   -97,    92,   -70,   169,  -405,  1186,  -115,   309,   347),
    "raise_last":         ( -228,  -438,  -228,  -351,  -280,  -449,   -86,  -433,  -608,  -699),
    "needed_up":          (  -67,   -50,   -67,  -236,    56,    -5,   286,   162,   -56,    15),
    "next_is_near":       (  -85,  -137,   -85,   -78,  -238,   -71,   161,   320,  -217,  -267),
    "loses_a_parent":     (   50,   316,    50,   605,   167,    78,   370,   164,    -3,  1553),
    "build_reserve":      ( -157,  -157,  -157,  -157,     3,  -157,  -531,  -157,  -293,  -157),
    "build_idle":         (  142,    76,   142,   -78,   310,  -165,   792,   386,    44,  -169),
    "build_last":         ( -187,  -338,  -187,  -318,  -272,   -98,  -507,   -44,  -226,  -455),
    "build_bridge":       ( -107,  -281,  -107,  -121,   176,  -289,  -192,  -504,  -170,   338),
    "build_far":          (   12,   -14,    12,     8,    24,    -5,    92,    56,    31,     1),
    "build_ready":        (  -92,    -4,   -92,  -308,   -63,    69,  -429,    54,   396,  -445),
    "child_in_reach":     (  -40,   191,   -40,   151,   -43,   -94,  -164,   417,    16,  -114),
    "takes_twins_place":  (  124,   -57,   124,   245,   187,   297,   597,   374,   203,   691),
    "wrap":               (    0,    89,     0,   238,     8,  -144,  -112,  -116,   282,   -40),
    "join":               ( -235,  -187,  -235,  -126,  -250,  -151,  -487,    93,  -545,  -147),
    "dig":                (  -37,    43,   -37,    10,    69,   -62,   -87,  -233,  -623,   379),
    "shuffle":            ( 1000,   835,  1000,  1000,  1421,  2352,  1563,  2672,  1984,  1423),
    "fill":               (  221,   358,   221,    17,   221,    87,   221,   109,   221,  -285),
    "fill_height":        (   11,    30,    11,    42,    11,    19,    11,    41,    11,    21),
    "fill_while_tangled": (  174,   293,   174,   114,   174,   413,   174,   -99,   174,   273),
    "fill_to_join":       ( -230,    88,  -230,  -342,  -230,  -345,  -230,    22,  -230,   -57),
    "unwrap":             (  179,   177,   179,   292,   179,    23,   179,   465,   179,   492),
}
# fmt: on


def _style(number: int) -> Style:
    with_reserve = {name: costs[2 * number] for name, costs in _COSTS.items()}
    return with_reserve, {name: costs[2 * number + 1] for name, costs in _COSTS.items()}


THOROUGH = _style(0)  # Finds any win soon, where passes are unlimited.
LIMITED = _style(1)  # The same where they are limited.
BRISK = _style(2)  # Finds wins in few moves.
HASTY = _style(3)  # Wins in one depth-first dive, as the fair coach needs.
THRIFTY = _style(4)  # The same where passes are limited.
