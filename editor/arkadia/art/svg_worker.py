"""Draws an SVG as a PNG, inside one of `svg_processes`."""

import os
from collections.abc import Sequence

_FONT = "Source Sans Pro"


def packaged_fonts() -> list[str]:
    import font_source_sans_pro

    return [font_source_sans_pro.font_files_ttf[name] for name in ("SourceSansPro", "SourceSansProBold")]


def draw(source: str, side: int, fonts: Sequence[str] = ()) -> bytes:
    # This is imported here so that only the worker process loads it.
    import resvg_py

    # The machine's own fonts are not used, since they would make exports differ between machines.
    return resvg_py.svg_to_bytes(
        svg_string=source,
        width=side,
        height=side,
        dpi=96,
        skip_system_fonts=True,
        font_files=[*packaged_fonts(), *fonts],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
        monospace_family=_FONT,
    )


def silence() -> None:
    """Keep the renderer's own complaints out of the user's terminal."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
