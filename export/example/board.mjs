/** Builds a board from its scene. One of Phaser's pixels is one board unit. */

import Phaser from "phaser";

/** @import { Bundle, Scene, Text } from "arkadia-runtime" */
/** @typedef {NonNullable<Text["captions"]>} Captions */

/** @type {(game: Phaser.Scene, bundle: Bundle, scene: Scene, captions: Captions) => void} */
export function loadBoard(game, bundle, { pieces, texts = [] }, captions) {
  for (const { picture } of [...pieces, ...texts.map((text) => text.plate)]) {
    if (picture) game.load.image(picture, bundle.fileUrl(picture));
  }
  for (const font of texts.flatMap(({ key }) => captions[key].fonts))
    game.load.font(familyOf(font), bundle.fileUrl(font));
}

/** @type {(game: Phaser.Scene, scene: Scene, captions: Captions) => void} */
export function addBoard(game, { pieces, texts = [] }, captions) {
  for (const [depth, piece] of pieces.entries()) addPiece(game, piece).setDepth(depth);
  for (const text of texts) addText(game, text, captions[text.key]).setDepth(text.pieces_beneath - 0.5);
}

/** @type {(game: Phaser.Scene, piece: Scene["pieces"][0]) => Phaser.GameObjects.Image} */
function addPiece(game, { picture, frame, transform, item = "" }) {
  const [left, top, width, height] = frame;
  game.textures.get(picture).add(`${frame}`, 0, left, top, width, height);
  // A transform never shears, so it comes apart into a turn and two scales. A negative scale mirrors.
  const matrix = new Phaser.GameObjects.Components.TransformMatrix(...transform);
  const { rotation, scaleX, scaleY } = matrix.decomposeMatrix();
  const { x, y } = matrix.transformPoint(width / 2, height / 2);
  return game.add.image(x, y, picture, `${frame}`).setRotation(rotation).setScale(scaleX, scaleY).setName(item);
}

/** @type {(game: Phaser.Scene, text: NonNullable<Scene["texts"]>[0], caption: Captions[""]) => Phaser.GameObjects.Image} */
function addText(game, { key, color, plate }, caption) {
  // Phaser's Text can't be placed by its baseline, so the plate and the lines go on a canvas of their own.
  const [x, y, width, height] = caption.plate;
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const texture = /** @type {Phaser.Textures.CanvasTexture} */ (game.textures.createCanvas(key, width + 2, height + 2));
  const { context } = texture;
  context.translate(-left, -top);
  if (plate.picture) {
    const image = /** @type {HTMLImageElement} */ (game.textures.get(plate.picture).getSourceImage());
    const { width: across, height: down } = image;
    const [end = 0] = plate.ends ?? [];
    const shown = Math.min((end * height) / down, width / 2.2);
    context.drawImage(image, end, 0, across - 2 * end, down, x + shown - 1, y, width - 2 * shown + 2, height);
    context.drawImage(image, 0, 0, end, down, x, y, shown, height);
    context.drawImage(image, across - end, 0, end, down, x + width - shown, y, shown, height);
  } else {
    const { fill, edge, edge_width: lineWidth = 0, radius } = plate;
    Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth });
    context.roundRect(x + lineWidth / 2, y + lineWidth / 2, width - lineWidth, height - lineWidth, radius);
    context.fill();
    if (edge) context.stroke();
  }
  context.font = `${caption.size}px ${caption.fonts.map(familyOf).join()}`;
  Object.assign(context, { fillStyle: color, direction: caption.direction });
  Object.assign(context, { textAlign: "center", textRendering: "geometricPrecision" });
  for (const line of caption.lines) context.fillText(line.text, line.x, line.y);
  return game.add.image(left, top, texture.refresh()).setOrigin(0);
}

/** @param {string} path */
const familyOf = (path) => path.replace(/\W/g, "-");
