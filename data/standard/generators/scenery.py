"""Decoration that nothing collides with, and the pictures behind a level."""

import math
from collections.abc import Sequence

from canvas import Canvas, lit, noise
from palette import (
    CLEAR,
    CLOUD,
    CREAM,
    FAR_HILL,
    GOLD,
    GRASS,
    LEAF,
    MOUNTAIN,
    NEAR_HILL,
    RED,
    SKY,
    STONE,
    WHITE,
    WOOD,
    Colour,
    Ramp,
    shade,
)

Blob = tuple[float, float, float]
"""A disc: x, y and radius."""

BACKGROUND_WIDTH, BACKGROUND_HEIGHT = 640, 544


def _foliage(width: int, height: int, masses: Sequence[Blob]) -> Canvas:
    """Masses of leaves, back to front, each a heap of small lit tufts."""
    canvas = Canvas(width, height)
    for number, (x, y, radius) in enumerate(masses):
        canvas.ball((x, y + 1), radius, LEAF[:2])
        tufts = []
        for tuft in range(int(radius * radius / 4.5)):
            reach = math.sqrt((tuft + 0.5) * 4.5) / radius
            angle = tuft * 2.39996 + number
            tufts.append((reach * math.sin(angle), reach * math.cos(angle)))
        for down, across in sorted(tufts, reverse=True):
            light = lit(across, down) + (noise(number, int(across * 99)) - 0.5) * 0.2
            tone = max(1, min(4, int(light * 3.6 + 0.9)))
            centre = (x + across * (radius - 1), y + down * (radius - 1))
            canvas.ball(centre, 3.1, (LEAF[tone - 1], LEAF[tone], LEAF[tone]))
    return canvas.outlined(LEAF[0])


def tree() -> Canvas:
    trunk = Canvas(96, 128)
    for start, end, radii in (
        ((46, 120), (35, 129), (5, 3)),
        ((50, 120), (61, 129), (5, 3)),
        ((48, 94), (28, 66), (4, 2.5)),
        ((49, 88), (68, 62), (4, 2.5)),
        ((48, 130), (48, 60), (8, 5)),
    ):
        trunk.limb(start, end, radii, WOOD[:3])
    for line in range(16):
        x, y = 43 + noise(line, 1) * 10, 82 + noise(line, 2) * 40
        trunk.line((x, y), (x, y + 5), WOOD[noise(line, 3) < 0.6])
    canvas = trunk.outlined()
    crown = ((48, 25, 20), (28, 38, 17), (69, 38, 17), (19, 58, 14), (77, 58, 14))
    canvas.paste(_foliage(96, 128, (*crown, (59, 60, 17), (37, 61, 16), (47, 42, 15))))
    return canvas


def bush() -> Canvas:
    return _foliage(64, 32, ((32, 19, 14), (14, 27, 10), (49, 26, 11), (31, 32, 9)))


def berry_bush() -> Canvas:
    canvas = _foliage(32, 32, ((16, 24, 12),))
    for berry in ((10, 22), (18, 17), (22, 25), (14, 28)):
        canvas.ball(berry, 1.7, RED)
    return canvas


def tufts(seed: int) -> Canvas:
    canvas = Canvas(32, 32)
    for blade in range(12):
        x, height = 3 + noise(seed, blade) * 26, 2 + noise(blade, seed, 1) * 6
        bend = (noise(blade, seed, 2) - 0.5) * 5
        canvas.line((x + 1, 31), (x + bend, 31 - height), GRASS[1])
        canvas.line((x, 31), (x + bend, 31 - height), GRASS[2 + blade % 2])
    return canvas


def flowers(petals: Ramp, seed: int) -> Canvas:
    legend = {"P": petals[-1], "p": petals[-2], "o": GOLD[1]}
    bloom = Canvas.from_text(
        "....... ...P... ..PPP.. .PPoPp. ..Ppp.. ...p... .......", legend
    ).outlined(GRASS[0])
    canvas = tufts(seed)
    for number, x in enumerate((6, 16, 25)):
        y = 18 + int(noise(seed, number, 7) * 8)
        canvas.line((x, 31), (x, y), GRASS[1])
        canvas.line((x, y + 7), (x + 2, y + 5), GRASS[2])
        canvas.paste(bloom, x - 3, y - 3)
    return canvas


def mushrooms() -> Canvas:
    canvas = Canvas(32, 32)
    for x, y, radius in ((12, 25, 6.5), (22, 28, 4.2)):
        part = Canvas(32, y)
        part.ball((x, y), radius, RED)
        part.box(x - 3, y - 3, 2, 1, WHITE)
        part.box(x + 1, y - int(radius) + 1, 1, 2, WHITE)
        canvas.limb((x, y), (x, 32), (radius / 3.2, radius / 2.8), CREAM)
        canvas.paste(part)
    return canvas.outlined()


def boulder() -> Canvas:
    canvas = Canvas(32, 32)
    canvas.limb((12, 28), (17, 30), (9, 8), STONE[1:])
    canvas.line((14, 23), (16, 27), STONE[1])
    pebble = Canvas(32, 32)
    pebble.ball((25, 31), 4.5, STONE[1:])
    canvas = canvas.outlined()
    canvas.paste(pebble.outlined())
    return canvas


def fence() -> Canvas:
    """Three tiles: the left end, a middle that repeats, and the right end."""
    rails, posts = Canvas(96, 32), Canvas(96, 32)
    for y in (16.5, 24.5):
        rails.limb((4, y), (92, y), (1.6, 1.6), WOOD[1:4])
    for x in range(8, 96, 16):
        posts.limb((x, 12), (x, 33), (2.2, 2.2), WOOD[1:])
        posts.put(x, 16, WOOD[0])
        posts.put(x, 24, WOOD[0])
    canvas = rails.outlined(WOOD[0])
    canvas.paste(posts.outlined(WOOD[0]))
    return canvas


def signpost() -> Canvas:
    post = Canvas(32, 32)
    post.limb((15, 7), (15, 33), (2, 2), WOOD[:3])
    board = Canvas(32, 32)
    for y in range(11):
        tone = 4 if y == 0 else 2 if y > 8 else 3
        board.box(4, 9 + y, 24 - abs(y - 5), 1, WOOD[tone])
    board.line((8, 14), (21, 14), WOOD[0])
    for y in (11, 17):
        board.line((18, y), (21, 14), WOOD[0])
    canvas = post.outlined()
    canvas.paste(board.outlined())
    return canvas


def cloud(width: int, seed: int) -> Canvas:
    """Billows on a flat base, a third as high as they are wide."""
    height = width // 3
    canvas = Canvas(width, height)
    for place in (0.42, 0.6, 0.26, 0.75, 0.13, 0.88, 0.5):
        whim = 0.8 + 0.2 * noise(seed, int(place * 99))
        swell = whim * math.sin(math.pi * place) ** 1.5
        radius = height * (0.16 + 0.33 * swell)
        y = height - radius * (0.2 if place == 0.5 else 0.45 + 0.55 * swell)
        for inset, colour in zip((0, 0.07, 0.18), CLOUD[1:]):
            shift = radius * inset
            centre = (place * width - shift * 0.6, y - shift * 0.8)
            canvas.ball(centre, radius - shift, (colour,))
    for row, colour in zip((height - 1, height - 2), CLOUD):
        for x in range(width):
            if canvas.get(x, row)[3]:
                canvas.put(x, row, colour)
    return canvas


def sky() -> Canvas:
    def paint(x: int, y: int) -> Colour:
        dither = ((x + y) % 2 * 2 + y % 2) * 2.5
        return shade(SKY, (y + dither - 40) / 400)

    canvas = Canvas.painted(BACKGROUND_WIDTH, BACKGROUND_HEIGHT, paint)
    clouds = ((30, 215, 120), (250, 250, 66), (400, 195, 150), (560, 268, 54))
    for x, y, width in (*clouds, (130, 70, 96), (330, 120, 60), (500, 40, 108)):
        canvas.paste(cloud(width, x), x, y)
    return canvas


def _waves(x: float, *waves: tuple[int, float, float]) -> float:
    """A sum of (cycles across the picture, height, phase), so that it repeats."""
    turn = math.tau * x / BACKGROUND_WIDTH
    return sum(size * math.sin(cycles * turn + phase) for cycles, size, phase in waves)


def mountains() -> Canvas:
    canvas = Canvas(BACKGROUND_WIDTH, BACKGROUND_HEIGHT)
    for peak_x, peak_y in ((215, 305), (470, 300), (90, 272), (580, 318), (350, 262)):
        for y in range(peak_y, BACKGROUND_HEIGHT):
            down = y - peak_y
            rough = min(1, down / 25)
            ridge = rough * (5 * math.sin(down / 6 + peak_x) + down * 0.16)
            left = -down * 1.2 + rough * 3 * math.sin(down / 4.3 + peak_y)
            right = down * 1.25 + rough * 3 * math.sin(down / 5.1)
            for dx in range(int(left), int(right) + 1):
                snow = y < 300 + abs((dx + peak_x) % 14 - 7) * 1.4 + noise(dx // 7) * 5
                sunny = dx < ridge
                tone = 2 + sunny if snow else int(sunny)
                canvas.put((peak_x + dx) % BACKGROUND_WIDTH, y, MOUNTAIN[tone])
    return canvas


def hills() -> Canvas:
    def far(x: float) -> float:
        return 372 + _waves(x, (2, 13, 1), (3, 8, 4), (7, 2, 0))

    def near(x: float) -> float:
        return 416 + _waves(x, (1, 9, 3), (3, 11, 0.5), (5, 4, 2))

    def paint(x: int, y: int) -> Colour:
        for top, colours in ((near(x), NEAR_HILL[1:]), (far(x), FAR_HILL)):
            depth = y - top + (x + y) % 2 * 5 * (y - top > 3)
            if y >= top:
                return colours[2 if depth < 3 else 1 if depth < 30 else 0]
        return CLEAR

    canvas = Canvas(BACKGROUND_WIDTH, BACKGROUND_HEIGHT)
    for number in range(40):
        x = 10 + noise(number, 8) * (BACKGROUND_WIDTH - 20)
        height = 9 + noise(number, 9) * 9
        canvas.limb((x, far(x) - height), (x, far(x) + 2), (0.6, 4.5), FAR_HILL[:2])
    canvas.paste(Canvas.painted(BACKGROUND_WIDTH, BACKGROUND_HEIGHT, paint))
    for number in range(36):
        grove = 60 + number % 4 * 170
        x, radius = grove + (noise(number, 4) - 0.5) * 80, 6 + noise(number, 5) * 6
        y = near(x) - 8 + number * 0.45
        canvas.ball((x, y), radius, NEAR_HILL[:3])
    return canvas
