"""Writes an icon whose uncompressed pictures exporting can find by their marks, and write over."""

import struct
import sys
from pathlib import Path

SIDES = (16, 32, 48, 128)


def picture(side: int) -> bytes:
    header = struct.pack("<IiiHH24x", 40, side, 2 * side, 1, 32)
    mask = bytes((side + 31) // 32 * 4 * side)
    return header + f"TSICON{side:03}".encode().ljust(4 * side * side, b"\0") + mask


def icon() -> bytes:
    directory, pictures = struct.pack("<HHH", 0, 1, len(SIDES)), b""
    for side in SIDES:
        start = 6 + 16 * len(SIDES) + len(pictures)
        directory += struct.pack("<BBxxHHII", side, side, 1, 32, len(picture(side)), start)
        pictures += picture(side)
    return directory + pictures


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(icon())
