"""ICC profiles for colour spaces that a file gives as numbers, so that all colours are converted in one way."""

import struct
from collections.abc import Iterable
from typing import NamedTuple

Primaries = tuple[float, ...]
"""The x and y of white, red, green and blue."""
Curve = tuple[float, ...]
"""The parameters of an ICC curve: a power alone, or the five of a power with a straight foot."""

_D65, _C = (0.3127, 0.329), (0.31, 0.316)
_D50_XYZ = (0.9642, 1.0, 0.8249)
_BRADFORD = ((0.8951, 0.2664, -0.1614), (-0.7502, 1.7135, 0.0367), (0.0389, -0.0685, 1.0296))
_P3 = (0.68, 0.32, 0.265, 0.69, 0.15, 0.06)
SRGB_PRIMARIES: Primaries = (*_D65, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
SRGB_CURVE: Curve = (2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
VIDEO_CURVE: Curve = (2.4,)

# The keys are the code points of ITU-T H.273.
_PRIMARIES: dict[int, Primaries] = {
    1: SRGB_PRIMARIES,
    4: (*_C, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08),
    5: (*_D65, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06),
    **dict.fromkeys((6, 7), (*_D65, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07)),
    9: (*_D65, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046),
    11: (0.314, 0.351, *_P3),
    12: (*_D65, *_P3),
}
_CURVES: dict[int, Curve] = {4: (2.2,), 5: (2.8,), 8: (1.0,), 13: SRGB_CURVE, 17: (2.6, 1.0341, 0, 0, 0)}
_VIDEO_TRANSFERS, _HDR_TRANSFERS = (1, 6, 14, 15), (16, 18)


class CodePoints(NamedTuple):
    """A colour space as PNG's cICP chunk and AVIF's nclx box name it."""

    primaries: int
    transfer: int

    @property
    def is_hdr(self) -> bool:
        return self.transfer in _HDR_TRANSFERS

    def profile(self, video_curve: Curve) -> bytes | None:
        """Chromium shows the transfers of video with one curve in a PNG, and with another in an AVIF."""
        curve = video_curve if self.transfer in _VIDEO_TRANSFERS else _CURVES.get(self.transfer)
        return rgb_profile(_PRIMARIES[self.primaries], curve) if curve and self.primaries in _PRIMARIES else None


def rgb_profile(primaries: Primaries, curve: Curve) -> bytes | None:
    """The profile, or None if the primaries span no colour space."""
    import numpy as np

    x, y = np.reshape(primaries, (4, 2)).T
    points, cones = np.array([x, y, 1 - x - y]), np.array(_BRADFORD)
    try:
        with np.errstate(all="raise"):
            white = points[:, 0] / y[0]
            to_xyz = points[:, 1:] * np.linalg.solve(points[:, 1:], white)
            to_d50 = np.linalg.inv(cones) @ np.diag((cones @ _D50_XYZ) / (cones @ white)) @ cones
        colorants = [b"XYZ \0\0\0\0" + _fixed(column) for column in (to_d50 @ to_xyz).T]
    except (FloatingPointError, np.linalg.LinAlgError, struct.error):
        return None
    tone = struct.pack(">4s4xH2x", b"para", 0 if len(curve) == 1 else 3) + _fixed(curve)
    names = (b"rXYZ", b"gXYZ", b"bXYZ", b"rTRC", b"gTRC", b"bTRC")
    table, data, start = struct.pack(">I", len(names)), b"", 132 + 12 * len(names)
    for name, tag in zip(names, (*colorants, tone, tone, tone), strict=True):
        table += struct.pack(">4sII", name, start + len(data), len(tag))
        data += tag
    header = struct.pack(">I4xB3x12s12x4s28x", start + len(data), 4, b"mntrRGB XYZ ", b"acsp") + _fixed(_D50_XYZ)
    return header.ljust(128, b"\0") + table + data


def _fixed(values: Iterable[float]) -> bytes:
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)
