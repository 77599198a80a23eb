"""Writes an unhinted TrueType font."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

EM, ASCENT, DESCENT = 1024, 1024, 256
X_HEIGHT, CAP_HEIGHT = 544, 736
NAMES = (
    "Dedicated to the public domain under CC0 1.0",
    "Tilestage",
    "Regular",
    "Tilestage Regular 1.0",
    "Tilestage Regular",
    "Version 1.0",
    "Tilestage-Regular",
)
# 1 January 2026, in seconds from 1904. A fixed date keeps the file reproducible.
DATE = 3850070400
ON_CURVE, CONTOURS_OVERLAP = 0x01, 0x40

Contour = list[tuple[int, int, bool]]
"""Clockwise points: x, y and whether the outline passes through it."""


@dataclass(frozen=True)
class Glyph:
    contours: list[Contour]
    advance: int

    def box(self) -> tuple[int, int, int, int]:
        points = [point for contour in self.contours for point in contour]
        xs, ys = [p[0] for p in points] or [0], [p[1] for p in points] or [0]
        return (min(xs), min(ys), max(xs), max(ys))

    def packed(self) -> bytes:
        points = [point for contour in self.contours for point in contour]
        if not points:
            return b""
        ends = [-1]
        for contour in self.contours:
            ends.append(ends[-1] + len(contour))
        flags = [ON_CURVE * point[2] for point in points]
        flags[0] |= CONTOURS_OVERLAP
        steps = list(zip([(0, 0, True), *points], points))
        return _padded(
            _words(len(self.contours), *self.box(), *ends[1:], 0)
            + bytes(flags)
            + _words(*(after[0] - before[0] for before, after in steps))
            + _words(*(after[1] - before[1] for before, after in steps))
        )


def _words(*values: int) -> bytes:
    return b"".join(struct.pack(">H", value & 0xFFFF) for value in values)


def _longs(*values: int) -> bytes:
    return b"".join(struct.pack(">I", value & 0xFFFFFFFF) for value in values)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    return sum(value for (value,) in struct.iter_unpack(">I", _padded(data)))


def _search_fields(count: int, size: int) -> bytes:
    """The hints for a binary search of `count` records of `size` bytes."""
    power = count.bit_length() - 1
    return _words(size << power, power, count * size - (size << power))


def _cmap(codes: Sequence[int]) -> bytes:
    """Format 4, for glyphs that follow glyph 0 in the order of their codes."""
    starts = [code for code in codes if code - 1 not in codes]
    ends = [code for code in codes if code + 1 not in codes]
    body = (
        _words(2 * len(starts) + 2)
        + _search_fields(len(starts) + 1, 2)
        + _words(*ends, 0xFFFF, 0, *starts, 0xFFFF)
        + _words(*(codes.index(code) + 1 - code for code in starts), 1)
        + bytes(2 * len(starts) + 2)
    )
    return _words(0, 1, 3, 1) + _longs(12) + _words(4, len(body) + 6, 0) + body


def _name() -> bytes:
    records = text = b""
    for number, name in enumerate(NAMES):
        records += _words(3, 1, 0x409, number, 2 * len(name), len(text))
        text += name.encode("utf-16-be")
    return _words(0, len(NAMES), 6 + len(records)) + records + text


def _os2(glyphs: Sequence[Glyph], codes: Sequence[int]) -> bytes:
    average = sum(glyph.advance for glyph in glyphs) // len(glyphs)
    scripts = _words(660, 660, 0, 140, 660, 660, 0, 400)
    return (
        _words(4, average, 500, 5, 0)
        + scripts
        + _words(96, 350, 0)
        + bytes(10)
        + _longs(3, 0, 0, 0)
        + b"NONE"
        + _words(0x40, codes[0], codes[-1], ASCENT, -DESCENT, 0, ASCENT, DESCENT)
        + _longs(1, 0)
        + _words(X_HEIGHT, CAP_HEIGHT, 0, 0x20, 1)
    )


def _tables(glyphs: Sequence[Glyph], codes: Sequence[int]) -> dict[bytes, bytes]:
    outlines = [glyph.packed() for glyph in glyphs]
    offsets = [0]
    for outline in outlines:
        offsets.append(offsets[-1] + len(outline))
    lefts, bottoms, rights, tops = zip(*(glyph.box() for glyph in glyphs))
    advances = [glyph.advance for glyph in glyphs]
    least_right = min(advance - right for advance, right in zip(advances, rights))
    most_points = max(sum(map(len, glyph.contours)) for glyph in glyphs)
    most_contours = max(len(glyph.contours) for glyph in glyphs)
    return {
        b"OS/2": _os2(glyphs, codes),
        b"cmap": _cmap(codes),
        b"glyf": b"".join(outlines),
        b"head": _longs(0x10000, 0x10000, 0, 0x5F0F3CF5)
        + _words(3, EM)
        + _longs(0, DATE, 0, DATE)
        + _words(min(lefts), min(bottoms), max(rights), max(tops), 0, 8, 2, 1, 0),
        b"hhea": _longs(0x10000)
        + _words(ASCENT, -DESCENT, 0, max(advances), min(lefts), least_right)
        + _words(max(rights), 1, 0, 0, 0, 0, 0, 0, 0, len(glyphs)),
        b"hmtx": b"".join(_words(*metrics) for metrics in zip(advances, lefts)),
        b"loca": _longs(*offsets),
        b"maxp": _longs(0x10000)
        + _words(len(glyphs), most_points, most_contours, 0, 0, 2)
        + bytes(16),
        b"name": _name(),
        b"post": _longs(0x30000, 0) + _words(-100, 80) + bytes(20),
    }


def save(missing: Glyph, characters: dict[str, Glyph], path: Path) -> None:
    codes = sorted(map(ord, characters))
    tables = _tables([missing, *(characters[chr(code)] for code in codes)], codes)
    header = _longs(0x10000) + _words(len(tables)) + _search_fields(len(tables), 16)
    start = len(header) + 16 * len(tables)
    body, places = b"", {}
    for tag, table in tables.items():
        places[tag] = start + len(body)
        header += tag + _longs(_checksum(table), places[tag], len(table))
        body += _padded(table)
    font = bytearray(header + body)
    adjustment = (0xB1B0AFBA - _checksum(bytes(font))) & 0xFFFFFFFF
    struct.pack_into(">I", font, places[b"head"] + 8, adjustment)
    path.write_bytes(font)
