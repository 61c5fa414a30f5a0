"""The sheets of the pieces, whose sizes follow the boards that they are played with."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from arkadia.checks.translations import lacking_message
from arkadia.geometry.rect import Rect
from arkadia.model.board import Board, Level, Stage
from arkadia.model.match import Token
from arkadia.model.problem import Problem, Severity, counted
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.model.theme import INK_SAVER_ID
from arkadia.pipeline.targets.printing.options import PAPERS, PrintOptions
from arkadia.pipeline.targets.scope import Scope
from arkadia.render.fonts import face_of, lacking_characters
from arkadia.render.printing.box import cutouts, rules_card
from arkadia.render.printing.box.card import CARD, CardPainting, Edition, paint_card
from arkadia.render.printing.box.cutouts import Character, Cutout, Marker
from arkadia.render.printing.box.track import LAST_SPACE, MARKER_SIDE, lap_note, paint_track
from arkadia.render.printing.box.vortex import paint_vortex
from arkadia.render.printing.pages import PiecePage
from arkadia.render.printing.paper_layout import Size, in_mm, lay_out, printed_size, size_in_mm
from arkadia.render.printing.sheets import Sheet
from arkadia.rules.match import MAX_PLAYERS
from arkadia.rules.match.bananas import banana_radius
from arkadia.rules.match.tokens import PENALTY_PILE, REWARD_PILE
from arkadia.text.built_in import TOKENS
from arkadia.text.exported import finished_text
from arkadia.text.language import Language
from arkadia.text.piece_words import PIECE_WORDS
from arkadia.text.quality.acceptance import MISSING_CHARACTERS
from arkadia.text.source_string import SourceString
from arkadia.text.sources import CAMPAIGN_TITLE_KEY, sources_of

SEPARATOR = "  ·  "
_MOST_BLEED = 5
"""With more, the track and the rules card would not fit the paper."""
_READABLE = 2.1
"""The least size of text, which is 6 points."""
_SEATS = range(MAX_PLAYERS)
_warning = partial(Problem, severity=Severity.WARNING)
_Kind = TypeVar("_Kind", Level, Stage)


class MeasuredBoards(NamedTuple):
    levels: list[Level]
    stages: list[Stage]


class Pieces(NamedTuple):
    sheets: list[Sheet]
    edition: Edition
    remarks: list[str]
    misfits: list[Problem]
    text_file: str

    def warnings(self) -> Iterator[Problem]:
        """This sets the text, which planning does without."""
        yield from self.misfits
        sizes = {"score track": lap_note(self.edition).size}
        sizes["rules card"] = min(rules_card.text_size(side, self.edition) for side in rules_card.SIDES)
        for name, size in sizes.items():
            if size < _READABLE:
                message = f"The {name}'s text is so long that it is printed under 6 points."
                yield _warning("text-too-small", message, file=self.text_file)
        if lacking := lacking_characters(self.edition.strings.get(CAMPAIGN_TITLE_KEY, ""), self.edition.face):
            message = f"In the title on the pieces: {lacking_message(lacking)}"
            yield _warning(MISSING_CHARACTERS, message, file=CAMPAIGN_FILE)


def piece_sources(language: Language) -> list[SourceString]:
    title = sources_of(language.project).get(CAMPAIGN_TITLE_KEY)
    return [*([title] if title else []), *TOKENS, *PIECE_WORDS]


def measured_boards(scope: Scope) -> MeasuredBoards:
    """The boards that give the pieces their sizes: those printed, or else the ready ones, or else a new board."""

    def of_kind(kind: type[_Kind]) -> list[_Kind]:
        printed = [board for board in scope.boards if isinstance(board, kind)]
        ready = [board for board in scope.project.boards_in_order if isinstance(board, kind) and not board.draft]
        return printed or ready or [kind(id=f"a new {kind.__name__.lower()}")]

    return MeasuredBoards(of_kind(Level), of_kind(Stage))


def _by_diameter(radii: Iterable[tuple[Board, float]], longer_side: float) -> dict[float, list[str]]:
    """The ids of the boards on which a disc is printed at each diameter. The most usual diameter comes first."""
    found: dict[float, list[str]] = {}
    for board, radius in radii:
        found.setdefault(round(2 * radius * longer_side / max(board.width, board.height), 2), []).append(board.id)
    return dict(sorted(found.items(), key=lambda each: -len(each[1])))


def _mixed(pile: tuple[Token, ...]) -> list[Token]:
    """Spread each kind evenly through the pile, or a sheet whose back prints askew would give one kind away."""
    places = ((step / (count + 1), token) for token, count in Counter(pile).items() for step in range(1, count + 1))
    return [token for _, token in sorted(places)]


def _describe(held: list[Cutout]) -> str:
    counts = Counter[tuple[str, float]]()
    for piece, box in held:
        noun = f"{piece.pile} token" if isinstance(piece, Token) else type(piece).__name__.lower()
        counts[noun, box.width] += 1
    return ", ".join(f"{counted(count, noun)} of {in_mm(size)} mm" for (noun, size), count in counts.items())


def _cutout_sheets(held: list[Cutout], paper: Size, bleed: float, is_pale: bool) -> Iterator[Sheet]:
    sheets = cutouts.arranged(held, paper, bleed)
    for number, sheet in enumerate(sheets, 1):
        name, paint = f"Tokens {number} of {len(sheets)}", partial(cutouts.paint_cutouts, sheet, is_pale)
        front = SEPARATOR.join([name, _describe(sheet.cutouts), "Cut along the lines."])
        back = f"{name}: backs{SEPARATOR}Against the light, the crosses lie on the front's. Their rings are 1 mm apart."
        yield Sheet(
            PiecePage(sheet.layout, name, front, partial(paint, False)),
            PiecePage(sheet.layout, f"{name}: backs", back, partial(paint, True)),
        )


def _card_sheets(edition: Edition, locale: str, paper: Size, bleed: float) -> Iterator[Sheet]:
    layout = lay_out(CARD[2:], paper, bleed)

    def page(name: str, note: str, paint: CardPainting) -> PiecePage:
        slug = SEPARATOR.join([name, size_in_mm(CARD[2:]), note])
        return PiecePage(layout, name, slug, partial(paint_card, layout, paint), is_cut=True)

    front, back = (partial(rules_card.paint_rules, side, edition) for side in rules_card.SIDES)
    yield Sheet(page("Rules card", locale, front), page("Rules card: back", locale, back))
    yield Sheet(page("Score track", f"{LAST_SPACE} spaces", partial(paint_track, edition)))


def _vortex_sheets(levels: list[Level], options: PrintOptions, is_pale: bool) -> Iterator[Sheet]:
    """Each screen gets a backing, since a shared penalty may ask for all of them at once."""
    sizes, count = (printed_size(level.width, level.height, options.size) for level in levels), max(1, options.screens)
    for words, size in {size_in_mm(size): size for size in sizes}.items():
        layout = lay_out(size, PAPERS[options.paper].size, options.bleed)
        for number in range(1, count + 1):
            name = f"Vortex backing {number} of {count}{SEPARATOR}{words}"
            slug = f"{name}{SEPARATOR}It lies under the screen of a player who has the Vortex."
            yield Sheet(PiecePage(layout, name, slug, partial(paint_vortex, layout, is_pale), is_cut=True))


def plan_pieces(scope: Scope, options: PrintOptions) -> Pieces:
    language, paper, bleed = scope.languages[0], PAPERS[options.paper].size, min(options.bleed, _MOST_BLEED)
    is_pale = scope.project.campaign.theme_in(None).base == INK_SAVER_ID
    edition = Edition(finished_text(language, piece_sources(language)).strings, face_of(language.script), is_pale)
    levels, stages = measured_boards(scope)
    # Every token has the Banana's size, or a Banana would show in its pile.
    bananas = _by_diameter(((level, banana_radius(level.width, level.height)) for level in levels), options.size)
    diameter, *others = bananas
    held = [Cutout(token, Rect(0, 0, diameter, diameter)) for token in (*_mixed(REWARD_PILE), *_mixed(PENALTY_PILE))]
    misfits = []
    for size in others:
        message = (
            f"On {', '.join(bananas[size])}, a Banana should be {in_mm(size)} mm across, and not {in_mm(diameter)}."
        )
        misfits.append(_warning("banana-size", message, bananas[size][0]))
    characters = _by_diameter(((stage, stage.token_radius) for stage in stages), options.size)
    for size, ids in characters.items():
        if cutouts.fits(size, paper, bleed):
            held += [Cutout(Character(seat), Rect(0, 0, size, size)) for seat in _SEATS]
        else:
            message = f"The character tokens for {', '.join(ids)} are larger than the paper, and are left out."
            misfits.append(_warning("token-too-large", message, ids[0]))
    held += [Cutout(Marker(seat), Rect(0, 0, MARKER_SIDE, MARKER_SIDE)) for seat in _SEATS]
    backings = list(_vortex_sheets(levels, options, is_pale))
    cards = f"the rules card, the score track and {counted(len(backings), 'Vortex backing')}"
    remarks = [
        f"The pieces: {_describe(held)}, {cards}",
        *(f"Flick the characters of {in_mm(size)} mm on {', '.join(ids)}" for size, ids in characters.items()),
    ]
    if bleed < options.bleed:
        remarks.append(f"The tokens, the rules card and the score track have only {bleed:g} mm of bleed")
    sheets = [*_cutout_sheets(held, paper, bleed, is_pale), *_card_sheets(edition, language.locale, paper, bleed)]
    return Pieces([*sheets, *backings], edition, remarks, misfits, language.catalog.file)
