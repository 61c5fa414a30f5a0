"""Draws an SVG as a PNG, inside one of `svg_processes`."""

import os

_FONT = "Source Sans Pro"


def draw(source: str, side: int) -> bytes:
    # These are imported here so that only the worker process loads them.
    import font_source_sans_pro
    import resvg_py

    # Only the packaged font is used, since the machine's own fonts would make exports differ between machines.
    return resvg_py.svg_to_bytes(
        svg_string=source,
        width=side,
        height=side,
        dpi=96,
        skip_system_fonts=True,
        font_files=[font_source_sans_pro.font_files_ttf[name] for name in ("SourceSansPro", "SourceSansProBold")],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
        monospace_family=_FONT,
    )


def silence() -> None:
    """Keep the renderer's own complaints out of the user's terminal."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
