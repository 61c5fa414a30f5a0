"""What `import --update` does about a picture that has been padded, cropped or shifted."""

from dataclasses import dataclass, field

from arkadia.art.pictures import load_content
from arkadia.compile import compile_board
from arkadia.model.artwork import art_bounds, fits_its_place
from arkadia.model.board import Board
from arkadia.model.imported import ImportedFile
from arkadia.model.project import Project
from arkadia.pipeline.artwork import revision
from arkadia.pipeline.artwork.revision import Way


@dataclass
class Matching:
    way: Way | None
    """Without a way, a picture takes the old one's place, and a match is only mentioned."""
    notes: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    """The boards that keep their artwork, because no sure match was found."""

    def laid(self, project: Project, board: Board, imported: ImportedFile, art: str) -> Board | None:
        """The board, ready to import the file whose picture has this name; or None if it must be left alone."""
        is_known = art == board.art and fits_its_place(board, imported.size)
        # Layers bring their own contours along, so they are matched only on request.
        is_wanted = self.way or not imported.layers
        if imported.picture is None or is_known or not (is_wanted and revision.has_something_to_keep(board)):
            return board
        picture = load_content(imported.picture, imported.picture_ending, revision.COMPARED_SIDE)
        finding = revision.compare(project.assets, board, picture)
        if finding.new_in_old is None and self.way:
            self.refused.append(board.id)
            self._note(board, "no sure match was found, so it keeps its artwork. Leave out --match to replace that.")
            return None
        if finding.new_in_old is None:
            self._note(board, "no sure match with the old artwork was found, so check its contours.")
            return board
        if finding.is_shifted and not self.way:
            self._note(
                board, f"the picture is {finding.change}, so contours leave their figures. --match keeps them on."
            )
            return board
        for note in revision.notes_on(board, finding):
            self._note(board, note[0].lower() + note[1:])
        if not (self.way and finding.is_shifted):
            return board
        laid = revision.revised(compile_board(board, project.sprites), art, imported.size, finding, self.way)
        x, y, width, height = art_bounds(laid)
        place = f"{width:g} by {height:g} units at {x + 0:g}, {y + 0:g}"
        self._note(board, f"the picture is {finding.change}. It lies {place}, with each contour on its figure.")
        if self.way is Way.KEEP_BOARD and revision.usual_way(board, finding) is Way.FIT_BOARD:
            self._note(board, "a part of the board is left bare. --fit-board trims it to the picture.")
        return laid

    def _note(self, board: Board, text: str) -> None:
        self.notes.append(f"{board.id}: {text}")
