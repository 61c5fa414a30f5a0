"""How well and how fast assisted tracing finds figures: ./run benchmark tracing

With --targets, it measures only the scenes that have some.
With --fit, it fits the weights of the clues again, on other scenes, and rewrites art/tracing/weights.py.
"""

import itertools
import re
import sys
import time
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from arkadia.art.silhouette import silhouette
from arkadia.art.tracing import find_alike, trace, weights
from arkadia.art.tracing.clues import crop_round, gather_evidence
from arkadia.art.tracing.crop import Crop, pixel_box
from arkadia.art.tracing.judgement import weigh
from tests.art import scenes
from tests.art.scenes import mask_of, overlap
from tests.benchmarks.table import HEADER, report
from tests.builders import SAMPLES

SCENES = 90
FIRST_FITTING_SCENE = 100_000
TERMS = 60
PATCHES_A_SCENE = 120
RIDGE = 2e-5


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), 1000 * (time.process_time() - start)


def scene_sets():
    def some(sprites, grounds, rough):
        return [scenes.scene(sprites, grounds, number, rough) for number in range(SCENES)]

    unseen_sprites = scenes.own_sprites()[1::2]
    if SAMPLES.is_dir():
        yield "Samples, soft shadows", some(scenes.sample_sprites(), scenes.sample_grounds(), rough=False)
        yield "Samples, rough", some(scenes.sample_sprites(), scenes.sample_grounds(), rough=True)
        random, soft = np.random.default_rng(0), some(scenes.sample_sprites(), scenes.sample_grounds(), rough=False)
        yield "Samples, box too tight or far too wide", [scenes.carelessly_boxed(scene, random) for scene in soft]
        yield "Own sprites on photographs*", some(unseen_sprites, scenes.photographs()[2:], rough=False)
    yield "Own sprites and boards, rough", some(scenes.own_sprites(), scenes.own_grounds(), rough=True)
    yield "Own sprites on the temple, rough*", some(unseen_sprites, scenes.own_grounds()[2:], rough=True)
    yield "Painted board 1-1*", scenes.painted_scenes(boxes_each=5)


def plain_grabcut(scene):
    box = pixel_box(scene.picture, scene.box)
    area = pixel_box(scene.picture, box.grown(max(box[2:]) / 4))
    crop = Crop.onto(scene.picture, area, min(1, 320 / max(area[2:])))
    labels = np.zeros(crop.shape, np.uint8)
    cv2.setRNGSeed(0)
    rect = [round(value) for value in crop.from_picture(box).grown(-0.6)]
    cv2.grabCut(crop.pixels, labels, rect, None, None, 5, cv2.GC_INIT_WITH_RECT)
    return crop.region((labels & 1) * np.uint8(255))


def measure(scene):
    """The overlap of GrabCut, of the box alone and of three corrections; then the time of the last two."""
    region, first_time = timed(trace, scene.picture, scene.box)
    first = mask = mask_of(region, scene.truth.shape)
    corrections, last_time = [], first_time
    while len(corrections) < 3 and (correction := scenes.next_correction(mask, scene.truth)):
        corrections.append(correction)
        region, last_time = timed(trace, scene.picture, scene.box, corrections)
        mask = mask_of(region, scene.truth.shape)
    baseline = mask_of(plain_grabcut(scene), scene.truth.shape)
    return [*(overlap(found, scene.truth) for found in (baseline, first, mask)), first_time, last_time]


def family_sets():
    if SAMPLES.is_dir():
        yield "Samples", [[sprite] for sprite in scenes.sample_sprites()], scenes.sample_grounds()
    families = {}
    for path, sprite in zip(sorted((scenes.ASSETS / "sprites").glob("*/*.svg")), scenes.own_sprites(), strict=True):
        families.setdefault(re.sub("-[abc]$", "", path.stem), []).append(sprite)
    yield "Own art", list(families.values()), scenes.own_grounds()


def measure_families(families, grounds):
    overlaps, times = [], []
    for number in range(1000, 1000 + len(families)):
        picture, (first, *others) = scenes.family_board(families, grounds[number % len(grounds)], number, side=2000)
        offers, spent = timed(find_alike, picture, silhouette(first * np.uint8(255)))
        overlaps += [max(overlap(mask_of(offer, picture.shape), other) for other in others) for offer in offers]
        times.append(spent)
    right = [value for value in overlaps if value > 0.5]
    return (
        f"{len(right)} of {3 * len(families)} | {len(overlaps) - len(right)} | {np.median(right):.3f} "
        f"| {np.median(times):.0f} / {max(times):.0f}"
    )


def main():
    cv2.setNumThreads(1)
    if not SAMPLES.is_dir():
        print("../shared/samples is absent, so the sets that need it are skipped.\n")
    print("IoU: median / 10th percentile. CPU ms: median / most. Rough: hard shadows, JPEG and neighbours as well.")
    print("The weights were fitted on other scenes; * marks sets whose figures and grounds they never saw.\n")
    print("| Scenes | Count | Plain GrabCut | From the box | 3 corrections | ms, box | ms, corrected |")
    print("| --- " * 7 + "|")
    for name, members in scene_sets():
        low, median, most = np.percentile([measure(scene) for scene in members], (10, 50, 100), axis=0)
        cells = [f"{median[n]:.3f} / {low[n]:.3f}" for n in range(3)]
        cells += [f"{median[n]:.0f} / {most[n]:.0f}" for n in (3, 4)]
        print(f"| {name} | {len(members)} | {' | '.join(cells)} |", flush=True)
    print("\n| Find alike, 2000 px boards | Found | False offers | Median IoU | ms |")
    print("| --- " * 5 + "|")
    for name, families, grounds in family_sets():
        print(f"| {name} | {measure_families(families, grounds)} |", flush=True)


def targets():
    cv2.setNumThreads(1)
    name, members = next(scene_sets())
    _, boxed, corrected, milliseconds, _ = np.transpose([measure(scene) for scene in members])
    print(f"{name}.\n\n{HEADER}")
    report("Trace a figure", milliseconds, 300)
    report("Overlap lost, from the box", 100 * (1 - boxed), 10, "%")
    report("Overlap lost, after 3 corrections", 100 * (1 - corrected), 5, "%")


def fitting_scenes():
    """Half of the project's sprites, two of its boards and two photographs are kept back for the benchmark."""
    random = np.random.default_rng(5)

    def recoloured(pictures):
        return [Image.fromarray(np.asarray(picture)[..., [*random.permutation(3), 3]].copy()) for picture in pictures]

    samples, own = scenes.sample_sprites(), scenes.own_sprites()[::2]
    scenery, boards = scenes.sample_grounds(), scenes.own_grounds()[:2]
    made_up = [scenes.made_up_sprite(random) for _ in range(120)]
    turned = [scenes.posed(sprite, 400, random.uniform(-180, 180)) for sprite in recoloured(samples)]
    turned = [sprite.crop(sprite.getbbox()) for sprite in turned]
    numbers = itertools.count(FIRST_FITTING_SCENE)
    for sprites, grounds, count, rough_share in (
        (samples, scenery, 600, 0.4),
        (turned, scenery + recoloured(scenery), 240, 0.5),
        (own + own + samples, boards + recoloured(boards), 360, 0.8),
        (own + samples + made_up[:20], scenes.photographs()[:2], 200, 0.4),
        (own + samples + made_up[60:], [scenes.made_up_ground(random) for _ in range(30)], 240, 0.5),
        (made_up, scenery + boards, 240, 0.5),
    ):
        for _ in range(count):
            scene = scenes.scene(sprites, grounds, next(numbers), random.random() < rough_share)
            yield scenes.carelessly_boxed(scene, random) if random.random() < 0.15 else scene


def labelled(scene):
    """The scene's evidence, and the share of each patch that is truly figure."""
    box = pixel_box(scene.picture, scene.box)
    crop = crop_round(scene.picture, box)
    evidence = gather_evidence(crop, box)
    truth = Crop.onto(scene.truth * np.uint8(255), crop.area, crop.scale.mean()).pixels
    return evidence, evidence.patches.share_in(cv2.resize(truth, crop.shape[::-1]) > 127)


def drawn_patches(examples, clues):
    """The clues (and a last column of ones), truth and weight of patches drawn by how much overlap they decide."""
    random = np.random.default_rng(0)
    rows, truths, stakes = [], [], []
    for (evidence, truth), found in zip(examples, clues, strict=True):
        areas = evidence.patches.areas.astype(float) * ~evidence.outside
        drawn = random.choice(len(areas), PATCHES_A_SCENE, p=areas / areas.sum())
        rows.append(np.column_stack([*found.values(), np.ones(len(areas))])[drawn])
        truths.append(truth[drawn])
        stakes.append(np.full(PATCHES_A_SCENE, min(10, areas.sum() / (1 + areas @ truth)) ** 0.7))
    return np.concatenate(rows), np.concatenate(truths), np.concatenate(stakes) / np.sum(stakes)


def fitted_terms(examples, clues):
    """A logistic regression on clues and products of two: adds the terms that help most, then drops the weakest."""
    names = list(clues[0])
    table, truth, stakes = drawn_patches(examples, clues)
    left, right = np.triu_indices(len(names) + 1)
    every_tenth = (table[::10, left] * table[::10, right]).astype(np.float32)

    def solved(terms, start, rounds):
        columns, values = table[:, left[terms]] * table[:, right[terms]], start
        for _ in range(rounds):
            belief = 1 / (1 + np.exp(-columns @ values))
            curvature = (columns.T * (stakes * belief * (1 - belief))) @ columns + RIDGE * np.eye(len(terms))
            values = values - np.linalg.solve(curvature, columns.T @ (stakes * (belief - truth)) + RIDGE * values)
        return values, 1 / (1 + np.exp(-columns @ values)), np.linalg.inv(curvature)

    terms = [len(left) - 1]
    values, belief, _ = solved(terms, np.zeros(1), 3)
    while len(terms) < 1.4 * TERMS:
        slopes = ((table.T * (stakes * (belief - truth))) @ table)[left, right]
        unexplained = every_tenth * np.sqrt(10 * stakes * belief * (1 - belief), dtype=np.float32)[::10, None]
        basis = np.linalg.qr(unexplained[:, terms])[0]
        unexplained -= basis @ (basis.T @ unexplained)
        curvature = unexplained.T @ unexplained + 2 * RIDGE * np.eye(len(left))
        for _ in range(6):
            gains = slopes**2 / np.maximum(np.diag(curvature), RIDGE)
            gains[terms] = 0
            terms.append(best := int(gains.argmax()))
            along = curvature[best] / curvature[best, best]
            slopes, curvature = slopes - along * slopes[best], curvature - np.outer(along, curvature[best])
        values, belief, spread = solved(terms, np.append(values, np.zeros(6)), 4 if len(terms) < 15 else 2)
    while len(terms) > TERMS:
        weakest = 1 + int((values**2 / np.diag(spread))[1:].argmin())
        values = values - spread[weakest] * values[weakest] / spread[weakest, weakest]
        del terms[weakest]
        values, belief, spread = solved(terms, np.delete(values, weakest), 1)
    return {
        tuple(names[n] for n in (left[terms[rank]], right[terms[rank]]) if n < len(names)): round(values[rank], 2)
        for rank in np.argsort(-(values**2) / np.diag(spread))
    }


def fit():
    if not SAMPLES.is_dir():
        sys.exit("Fitting needs ../shared/samples.")
    examples = [labelled(scene) for scene in fitting_scenes()]
    first = fitted_terms(examples, [evidence.clues for evidence, _ in examples])
    guesses = [(evidence, weigh(evidence, evidence.clues, first)) for evidence, _ in examples]
    second = fitted_terms(examples, [evidence.clues_after(guess.figure, guess.belief) for evidence, guess in guesses])
    path = Path(weights.__file__)
    source = path.read_text(encoding="utf-8")
    for name, terms in (("FIRST_PASS", first), ("LATER_PASS", second)):
        lines = "".join(f"    {key}: {value},\n" for key, value in terms.items()).replace("'", '"')
        source = re.sub(rf"(?<={name}: Weights = {{\n)[^}}]*", lines, source)
    path.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    fit() if "--fit" in sys.argv else targets() if "--targets" in sys.argv else main()
