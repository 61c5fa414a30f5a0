"""One board's pieces, and the pictures that are its own: the background, and atlases of what is painted on it."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from arkadia.compile import Compiled, compile_board
from arkadia.geometry.rect import Rect
from arkadia.model.board import Board, Level, Ref
from arkadia.model.project import Project
from arkadia.pipeline.project.source_keys import SourceKeys
from arkadia.pipeline.targets.bundle.options import BundleOptions, PictureFormat
from arkadia.pipeline.targets.bundle.scenes.atlas import Page, assemble, pack
from arkadia.render.captions import is_caption
from arkadia.render.image import encoded, size_of
from arkadia.render.pictures import PictureSource
from arkadia.render.pieces import Piece, PiecePainter, pieces_of
from arkadia.text.language import BoardText, Script
from arkadia.work.cache import content_key


@dataclass(frozen=True)
class BoardScene:
    """It is laid out without painting anything, so that an export can keep the pictures that have not changed."""

    board_id: str
    wordless: BoardText
    side: int
    picture_format: PictureFormat
    pieces: list[Piece]
    """From bottom to top, with the captions and the cover."""
    pixels: dict[Piece, Rect]
    """Where each piece that is painted lies in the board's picture. One that is off the board is not here."""
    background_file: str
    pages: dict[str, Page[Piece]]

    def made_from(self, board: Board, keys: SourceKeys) -> Iterator[tuple[str, str]]:
        yield self.background_file, content_key(keys.ground(board), self.side)
        whole = content_key(keys.without_words(board), keys.words(self.wordless), self.side)
        yield from ((name, whole) for name in self.pages)

    def make(self, compiled: Compiled, pictures: PictureSource, wanted: Collection[str]) -> dict[str, bytes]:
        painter, made = PiecePainter(compiled, self.wordless, pictures, self.side), {}
        if self.background_file in wanted:
            background = painter.image(self.pieces[0], self.pixels[self.pieces[0]])
            made[self.background_file] = encoded(background.convert("RGB"), self.picture_format)
        for name, page in self.pages.items():
            if name in wanted:
                atlas = assemble(page, (painter.image(piece, self.pixels[piece]) for piece in page.frames))
                # Lossy WebP would smear small digits on their coloured fields.
                made[name] = encoded(atlas, self.picture_format, lossless=True)
        return made


def plan_scene(project: Project, board: Board, options: BundleOptions) -> BoardScene:
    wordless = BoardText(script=Script(assets=project.assets), theme=project.campaign.theme_of(board.id))
    side, picture_format = max(options.sizes), options.picture_format
    pieces, (across, down) = pieces_of(compile_board(board, project.sprites), wordless.theme), size_of(board, side)
    if isinstance(board, Level) and board.memory:
        pieces.append(Piece("cover", board.rect))
    pixels = {}
    for piece in pieces:
        if not (piece.sprite or (isinstance(piece.shows, Ref) and is_caption(piece.shows))):
            # One pixel more holds the smoothed edge.
            rect = piece.bounds.scaled(across / board.width, down / board.height).grown(1)
            left, top = max(0, math.floor(rect.x)), max(0, math.floor(rect.y))
            right, bottom = min(across, math.ceil(rect.right)), min(down, math.ceil(rect.bottom))
            if right > left and bottom > top:
                pixels[piece] = Rect(left, top, right - left, bottom - top)
    sizes = {piece: (int(rect.width), int(rect.height)) for piece, rect in pixels.items() if piece != pieces[0]}
    pages = {f"art/pieces/{board.id}-{number}.{picture_format}": page for number, page in enumerate(pack(sizes))}
    background_file = f"art/boards/{board.id}.{picture_format}"
    return BoardScene(board.id, wordless, side, picture_format, pieces, pixels, background_file, pages)
