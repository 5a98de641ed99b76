"""Digits in styles common in America and Western Europe, written by a model as pad strokes.

The public pen data comes from one university, where most 1s are flagged and most 7s crossed.
"""

from math import cos, radians, sin

Stroke = list[tuple[int, int]]


def arc(x: int, y: int, across: int, down: int, start: int, end: int) -> Stroke:
    """Part of an ellipse around (x, y), in degrees anticlockwise from three o'clock."""
    angles = [radians(start + (end - start) * step / 16) for step in range(17)]
    return [(round(x + across * cos(angle)), round(y - down * sin(angle))) for angle in angles]


STYLES: dict[str, tuple[int, list[Stroke]]] = {
    "oval 0": (0, [arc(128, 128, 52, 88, 90, 450)]),
    "round 0": (0, [arc(128, 128, 80, 84, 80, 460)]),
    "unclosed 0": (0, [arc(128, 128, 55, 88, 105, 430)]),
    "plain 1": (1, [[(128, 40), (128, 216)]]),
    "wobbly 1": (1, [[(126, 40), (129, 80), (127, 120), (131, 170), (129, 216)]]),
    "1 with a flag": (1, [[(100, 76), (136, 40), (136, 216)]]),
    "1 with a long flag": (1, [[(80, 120), (150, 40), (148, 216)]]),
    "1 with a foot": (1, [[(128, 40), (128, 216)], [(92, 216), (164, 216)]]),
    "1 with a flag and a foot": (1, [[(94, 76), (130, 40), (130, 216)], [(88, 216), (172, 216)]]),
    "plain 2": (2, [[*arc(126, 86, 48, 46, 165, -35), (76, 214), (186, 214)]]),
    "looped 2": (
        2,
        [
            [
                *arc(122, 86, 46, 46, 160, 0),
                *arc(98, 120, 68, 94, 0, -90),
                *arc(98, 190, 28, 24, 270, 60),
                (186, 216),
            ]
        ],
    ),
    "2 like a Z": (2, [[(78, 54), (120, 42), (168, 50), (160, 90), (78, 210), (184, 208)]]),
    "round 3": (3, [arc(122, 82, 48, 42, 155, -95) + arc(122, 170, 56, 46, 95, -155)]),
    "flat-topped 3": (3, [[(80, 42), (172, 42), *arc(122, 164, 56, 52, 100, -150)]]),
    "open 4": (4, [[(84, 40), (78, 132), (180, 132)], [(164, 40), (164, 216)]]),
    "open 4 with a long bar": (4, [[(104, 40), (66, 150), (196, 150)], [(152, 70), (150, 216)]]),
    "square 4": (4, [[(80, 40), (80, 124), (170, 124)], [(170, 40), (170, 216)]]),
    "closed 4": (4, [[(156, 40), (64, 156), (196, 156)], [(156, 40), (156, 216)]]),
    "closed 4 in one stroke": (4, [[(150, 216), (152, 40), (68, 146), (190, 146)]]),
    "5 in one stroke": (5, [[(176, 42), (92, 42), *arc(122, 162, 56, 54, 130, -150)]]),
    "5 in two strokes": (5, [[(90, 44), *arc(118, 166, 56, 50, 125, -140)], [(90, 46), (186, 38)]]),
    "5 like an S": (5, [arc(132, 82, 50, 42, 45, 260) + arc(122, 170, 54, 46, 80, -150)]),
    "curled 6": (6, [arc(146, 150, 68, 110, 75, 180) + arc(128, 168, 50, 48, 180, 530)]),
    "straight 6": (6, [[(146, 38), (104, 100), *arc(128, 172, 46, 44, 160, 510)]]),
    "plain 7": (7, [[(72, 44), (184, 44), (112, 216)]]),
    "upright 7": (7, [[(76, 48), (168, 42), (160, 120), (148, 216)]]),
    "7 with a hook": (7, [[(76, 78), (76, 44), (182, 44), (124, 216)]]),
    "7 with a bar": (7, [[(72, 44), (180, 44), (116, 216)], [(102, 132), (190, 132)]]),
    "8 in one stroke": (
        8,
        [arc(128, 78, 42, 38, 20, 235) + arc(128, 174, 48, 42, 55, -235) + [(168, 72)]],
    ),
    "8 of two rings": (8, [arc(128, 80, 40, 40, 90, 450), arc(128, 168, 50, 48, 90, 450)]),
    "straight-tailed 9": (9, [[*arc(124, 84, 46, 44, 20, 380), (170, 84), (168, 216)]]),
    "9 with a sloping tail": (9, [[*arc(128, 82, 48, 42, 20, 380), (174, 92), (130, 216)]]),
    "curly-tailed 9": (9, [arc(126, 86, 48, 46, 0, 360) + arc(122, 150, 54, 66, 20, -145)]),
}
