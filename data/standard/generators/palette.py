"""The one palette of the standard art.

A ramp runs from shadow to light. Shadows lean to violet and lights to yellow,
and the light always comes from above and to the left.
"""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]


def ramp(text: str) -> Ramp:
    """Opaque colours from space-separated RRGGBB words."""
    values = (bytes.fromhex(word) for word in text.split())
    return tuple((red, green, blue, 255) for red, green, blue in values)


def translucent(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def shade(colours: Ramp, light: float) -> Colour:
    """The step of a ramp for a light from 0 (darkest) to 1 (brightest)."""
    return colours[max(0, min(len(colours) - 1, int(light * len(colours))))]


CLEAR: Colour = (0, 0, 0, 0)
INK, WHITE = ramp("241b2f fffdf2")

GRASS = ramp("1f4d3f 2c7343 4a9e45 7cc84e bce66a")
LEAF = ramp("1c4243 255f47 35834a 58a84f 93cf62")
EARTH = ramp("33222f 4a2f36 66403b 875742 ab764e c99a66")
WOOD = ramp("4a2f36 7a4a38 a8703f d19d57 ecc987")
STONE = ramp("34344f 50536f 717893 97a1b3 c3ccd2")
STEEL = ramp("3d4266 68759b 9fb0c9 e2edf2")
WATER = ramp("25488c 2d6fba 45a0dc 8fd8ee")
MUD = ramp("2b2f30 414a32 5f6b38 8a9449")
SKIN = ramp("b8655a e89c73 ffcfa0")
HAIR = ramp("6b2d35 ad4e32 e68a3e")
BLUE = ramp("27357a 2f5fb8 4d93e0")
RED = ramp("8a2142 d63a42 ff7561")
GOLD = ramp("b5692c f0b23c ffe680")
VIOLET = ramp("3c2459 67348a 9b55b5")
CREAM = ramp("a8877a dec5a0 f7ecd0")
SKY = ramp("4f94de 5fa6e6 73b8ec 8ac9f0 a5d9f2 c2e6f0 dcf0e8")
CLOUD = ramp("a9cdee cbe2f5 e9f4fa fffdf2")
MOUNTAIN = ramp("7f9fd1 8fb0da a5c3e3 d6e8f5")
FAR_HILL = ramp("6aa9b0 78b8b0 8ec9b3")
NEAR_HILL = ramp("3f8582 4b9785 5fab88 7cbf8c")
