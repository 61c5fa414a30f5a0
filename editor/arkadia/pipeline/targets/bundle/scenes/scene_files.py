"""The scenes' JSON, with the fonts and plates that it names. It is quick to make, so every export makes it anew."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arkadia.compile import Compiled, compile_board
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.board import Part, Ref
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.scenes.atlas import Frame
from arkadia.pipeline.targets.bundle.scenes.board_scene import BoardScene
from arkadia.pipeline.targets.bundle.scenes.fonts import ShippedFonts
from arkadia.pipeline.targets.bundle.scenes.sprites import RIM, SpriteAtlas, SpritePicture, picture_of
from arkadia.pipeline.targets.bundle.scenes.texts import TextStyles, caption_fields
from arkadia.pipeline.targets.scope import Scope
from arkadia.render.captions import captions_of, is_caption, weight_of
from arkadia.render.pieces import Piece
from arkadia.storage.bundle.json_file import encode_checked, header
from arkadia.storage.schemas import Data, schema_path
from arkadia.storage.stored_fields import plain_number
from arkadia.text.sources import text_keys


class SceneFiles(NamedTuple):
    """What scenes add to a bundle besides their pictures."""

    files: dict[str, bytes]
    text_fields: dict[str, Data]
    """What they add to each language's file, by locale."""
    manifest_fields: Data
    remarks: list[str]


def scene_file(board_id: str) -> str:
    return f"scenes/{board_id}.json"


def scene_files(
    scope: Scope, options: BundleOptions, scenes: Sequence[BoardScene], atlases: Sequence[SpriteAtlas]
) -> SceneFiles:
    if not options.has_scenes:
        return SceneFiles({}, {}, {}, [])
    project, side, schema = scope.project, max(options.sizes), schema_path("scene")
    fonts, styles = ShippedFonts(project.assets), TextStyles(project.assets, side, options.picture_format)
    sprites = {each: (atlas.file, frame) for atlas in atlases for each, frame in atlas.page.frames.items()}
    files = {f"schema/{schema.name}": schema.read_bytes()}
    captions: dict[str, Data] = {locale: {} for locale in scope.locales}
    for scene in scenes:
        board = project.boards[scene.board_id]
        compiled, name, keys = compile_board(board, project.sprites), scene_file(board.id), text_keys(project, board)
        files[name] = encode_checked(_scene_fields(compiled, scene, keys, sprites, styles), name)
        for language in scope.languages:
            for ref, caption in captions_of(compiled, language.board_text(board)).items():
                paths = fonts.paths_for(caption.face, weight_of(ref.id))
                captions[language.locale][keys[ref.id]] = caption_fields(caption, paths)
    remarks = fonts.remarks()
    if len(set(options.sizes)) > 1:
        remarks.append(f"Scenes have only the largest size, {side} pixels")
    return SceneFiles(
        files | dict(sorted((styles.files | fonts.files).items())),
        {locale: {"captions": each} for locale, each in captions.items()},
        {"fonts": dict(sorted(fonts.entries.items()))},
        remarks,
    )


def _scene_fields(
    compiled: Compiled,
    scene: BoardScene,
    keys: Mapping[str, str],
    sprites: Mapping[SpritePicture, tuple[str, Frame]],
    styles: TextStyles,
) -> Data:
    board, background = compiled.source, scene.pieces[0]
    whole = scene.pixels[background]
    painted = {piece: (file, frame) for file, page in scene.pages.items() for piece, frame in page.frames.items()}
    painted[background] = scene.background_file, Frame(*map(int, whole))
    lists: dict[str, list[Data]] = {"pieces": [], "texts": []}
    for piece in scene.pieces:
        if isinstance(ref := piece.shows, Ref) and is_caption(ref):
            if ref.id in keys:
                style = styles.fields(compiled, ref, scene.wordless.theme[ref.id])
                place = {"pieces_beneath": len(lists["pieces"])}
                lists["texts"].append({"name": str(ref.id), "key": keys[ref.id]} | style | place)
            continue
        if piece.sprite:
            file, frame = sprites[picture_of(piece)]
            transform = _sprite_transform(piece, frame)
        elif piece in painted:
            file, frame = painted[piece]
            transform = Affine.shift(*scene.pixels[piece][:2]).then(Affine.between(whole, board.rect))
        else:
            continue
        numbers = [round(number, 8) + 0.0 for number in transform]
        fields = {"picture": file, "frame": list(frame), "transform": numbers} | dict(_names(compiled, piece))
        lists.setdefault("cover" if piece.shows == "cover" else "pieces", []).append(fields)
    size = {"width": plain_number(board.width), "height": plain_number(board.height)}
    return header("scene") | {"id": board.id, "board": size} | lists


def _sprite_transform(piece: Piece, frame: Frame) -> Affine:
    sprite, placed = piece.sprite, piece.placement
    assert sprite
    assert placed
    picture = Rect(0, 0, frame.width, frame.height).grown(-RIM)
    return (
        Affine.between(picture, Rect.around((0, 0), sprite.width, sprite.height))
        .then(Affine.scaling(-placed.scale if placed.flip else placed.scale, placed.scale))
        .then(Affine.turning(placed.turn))
        .then(Affine.shift(*placed.at))
    )


def _names(compiled: Compiled, piece: Piece) -> Iterator[tuple[str, str]]:
    """The fields that say what a piece shows."""
    match piece.shows:
        case Ref(Part.FIXTURE, name) | (str() as name):
            yield "part", str(name)
        case Ref(Part.ITEM, name) if compiled.source.item(name).scenery:
            yield from (("part", "scenery"), ("scenery", name))
        case Ref(part, name):
            yield "part", part.value
            if name:
                yield "item" if part is Part.BADGE else part.value, name
