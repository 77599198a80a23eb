"""The walker: a small traveller seen from above, who fits a 16 px tile."""

from canvas import Canvas
from hero import LEGEND
from tiled import Tileset

WIDTH, HEIGHT = 18, 22

HEADS = {
    "": """
        ....LL.L....
        ..HLLLLLLH..
        .HHLLHHLLLH.
        hHHHHHHHHHHH
        hhHHHHhHHhH.
        hhHHhsSshSs.
        .hhShSSkSSS.
        .hhssSSkSSS.
        ..hhssSSSs..
    """,
    "-up": """
        ....LL.L....
        ..HLLLLLLH..
        .HLLLHHLLHH.
        HHHLHHHHHHHh
        hHHHHHHHHHhh
        hHHHhHHHhHhh
        shhHhhHhhhhs
        .hhhhhhhhhh.
        ..hhhsshhh..
    """,
    "-down": """
        ....LL.L....
        ..HLLLLLLH..
        .HLLLHHLLHH.
        HHHHHHHHHHHh
        hHHhHHhhHHhh
        hHhshSSshshh
        shSkSSSSkShs
        .hSkSSSSkSh.
        ..ssSSSSss..
    """,
}
BODIES = {
    "": """
        .RRrRPPPRr..
        Rr.brRRRr...
        ...BABBBb...
        ...BABBBb...
        ...DDDDgd...
        ...BBBBbb...
    """,
    "-up": """
        ..rRPPPRRr..
        ..BrrRRrrb..
        ..ABBRrBBb..
        ..ABBRrBBb..
        ..DDDDrDdd..
        ..BBBBBBbb..
    """,
    "-down": """
        ..rRPPPRRr..
        ..BrRRRRrb..
        ..ABBBBRBb..
        ..ABBBBrBb..
        ..DDDGgDdd..
        ..BBBBBBbb..
    """,
}
BOOT = Canvas.from_text("ddd DED DDD", LEGEND)
ARM = Canvas.from_text("AB Bb SS ss", LEGEND)


def _frame(facing: str, step: int, sink: int) -> Canvas:
    """`step` is 1 or -1 with one foot forward, and 0 with the feet together."""
    canvas = Canvas(WIDTH, HEIGHT)
    top = 3 + sink
    sideways = facing == ""
    for side in (-1, 1):
        if sideways:
            canvas.paste(BOOT, 7.4 + side * (2.5 if step else 1), 18 - (side == step))
        else:
            canvas.paste(BOOT, 7.5 + side * 2.5, 18 - 2 * (side == step))
    canvas.paste(Canvas.from_text(HEADS[facing] + BODIES[facing], LEGEND), 3, top)
    if sideways:
        canvas.paste(ARM, 8 - 2 * step, top + 10)
    else:
        canvas.paste(ARM, 3, top + 10 - step)
        canvas.paste(ARM, 13, top + 10 + step)
    return canvas.outlined()


def sheet() -> Tileset:
    tiles = Tileset("walker", columns=4, offset=(0, 1))
    for facing in HEADS:
        standing = [_frame(facing, 0, sink) for sink in (0, 1)]
        walking = [_frame(facing, step, abs(step)) for step in (1, 0, -1, 0)]
        tiles.add_clip(f"idle{facing}", standing, 500)
        tiles.add_clip(f"walk{facing}", walking, 100)
    return tiles
