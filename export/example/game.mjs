/** Draw on a level, press Done, and the gains that you touched pop. */

import { explain, loadBundle } from "arkadia-runtime";
import Phaser from "phaser";
import { addBoard, loadBoard } from "./board.mjs";

const asked = new URLSearchParams(location.search);
const bundle = await loadBundle(new URL("../build/", import.meta.url));
const level = await bundle.level(asked.get("level") ?? bundle.manifest.worlds.flatMap((world) => world.levels)[0]);
if (level.format !== "arkadia.level") throw new Error(`${level.id} is a special stage; this game plays levels`);
const { id, board, items, pen } = level;
const scene = await bundle.scene(id);
const { captions = {} } = await bundle.text(asked.get("lang") ?? undefined);

const done = /** @type {HTMLButtonElement} */ (document.querySelector("#done"));
const output = /** @type {HTMLOutputElement} */ (document.querySelector("output"));

class Play extends Phaser.Scene {
  /** @type {[number, number][][]} */
  strokes = [];

  preload() {
    loadBoard(this, bundle, scene, captions);
    for (const { properties: { sound } = {} } of items) {
      if (typeof sound === "string") this.load.audio(sound, bundle.fileUrl(sound));
    }
    this.load.on("loaderror", (/** @type {Phaser.Loader.File} */ file) => output.append(`Can't load ${file.src}. `));
  }

  create() {
    addBoard(this, scene, captions);
    const ink = this.add.graphics().setDepth(scene.pieces.length).fillStyle(0xd81b60).lineStyle(pen, 0xd81b60);
    const draw = (/** @type {Phaser.Input.Pointer} */ { x, y }) => {
      const stroke = this.strokes[this.strokes.length - 1];
      ink.lineBetween(...(stroke.at(-1) ?? [x, y]), x, y).fillCircle(x, y, pen / 2);
      stroke.push([x, y]);
    };
    this.input.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ pointer) => {
      if (!pointer.leftButtonDown()) return;
      this.strokes.push([]);
      this.input.on("pointermove", draw);
      draw(pointer);
    });
    for (const end of ["pointerup", "pointerupoutside"]) this.input.on(end, () => this.input.off("pointermove", draw));
    done.onclick = () => this.score();
    done.disabled = false;
  }

  score() {
    done.disabled = true;
    this.input.enabled = false;
    const { verdict, touched } = explain(level, {
      format: "arkadia.replay",
      version: 1,
      level: id,
      strokes: this.strokes,
    });
    output.value = `Score: ${verdict.total}`;
    for (const item of items) {
      if (touched.some((touch) => touch.id === item.id && touch.effect === "gain")) this.pop(item);
    }
  }

  /** @param {(typeof items)[0]} item */
  pop({ id, shape, properties: { sparkle = "#ffd700", sound } = {} }) {
    const pieces = this.children.getAll("name", id);
    this.tweens.add({ targets: pieces, scaleX: "*=1.6", scaleY: "*=1.6", alpha: 0, duration: 400 });

    // The designers choose these two in the editor. A colour may end in its opacity, which is left out here.
    const color = Phaser.Display.Color.ValueToColor(`${sparkle}`.slice(0, 7)).color;
    if (typeof sound === "string" && this.cache.audio.has(sound)) this.sound.play(sound);

    const { centerX, centerY } = Phaser.Geom.Rectangle.FromPoints(shape.flat(2));
    const star = this.add.star(centerX, centerY, 5, 11, 24, color).setStrokeStyle(2, 0x222222).setScale(0);
    this.tweens.add({ targets: star.setDepth(scene.pieces.length), scale: 1, duration: 400, ease: "Back" });
  }
}

new Phaser.Game({
  scene: Play,
  scale: { parent: "board", mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, ...board },
});
