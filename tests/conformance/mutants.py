"""Small mistakes that a port could make, each as one change to the JavaScript engine's text."""

import shutil
from typing import NamedTuple

from tests.conformance.running import RUNTIME


class Mutant(NamedTuple):
    rule: str
    mistake: str
    module: str
    old: str
    new: str

    def source(self):
        text = (RUNTIME / "src" / f"{self.module}.mjs").read_text(encoding="utf-8")
        assert text.count(self.old) == 1, f"{self.module}.mjs must have {self.old!r} once"
        return text.replace(self.old, self.new)

    def engine_in(self, folder):
        """Copies the runtime with this change, and gives its command line."""
        shutil.copytree(RUNTIME, folder)
        (folder / "src" / f"{self.module}.mjs").write_text(self.source(), encoding="utf-8")
        return ["node", folder / "score.mjs"]


# For each module, each piece of its text: the rule, the mistake, and what the text becomes.
_CHANGES = {
    "geometry": {
        "EPSILON = 1e-9": [
            ("touch.ties", "no tolerance", "EPSILON = 0"),
            ("touch.ties", "too much tolerance", "EPSILON = 1e-6"),
        ],
        "return Math.sqrt(dx * dx + dy * dy);": [
            ("touch.reach", "a square pen", "return Math.max(Math.abs(dx), Math.abs(dy));"),
        ],
        "straddles(a, b) && straddles(b, a)": [
            ("touch.centre-line", "crossings are missed", "false"),
            ("overlap.pair", "crossings are missed", "false"),
        ],
        "    distanceToSegment(b.from, a),\n    distanceToSegment(b.to, a),\n": [
            ("touch.reach", "only one segment's ends are measured", ""),
        ],
    },
    "shapes": {
        " || this.#holds(ink.start)": [("touch.filled", "only the edge is touched", "")],
        "rings.flatMap(ringSegments)": [
            ("touch.holes", "holes are filled", "ringSegments(rings[0])"),
            ("touch.holes", "only the first hole", "rings.slice(0, 2).flatMap(ringSegments)"),
            ("touch.filled", "rings are left open", "rings.flatMap((ring) => ringSegments(ring).slice(0, -1))"),
        ],
        "shape.map(": [("touch.parts", "only the first part", "shape.slice(0, 1).map(")],
        "this.#holds(point) ? 0 : this.edge.distanceTo": [
            ("laser.direction", "the distance inside is not 0", "this.edge.distanceTo"),
        ],
    },
    "segment-tree": {
        "from[1] > y !== to[1] > y": [
            ("touch.filled", "a vertex is crossed twice", "from[1] !== to[1] && (from[1] - y) * (to[1] - y) <= 0"),
        ],
    },
    "level-index": {
        "item.region.meets(ink, this.#reach)": [
            ("touch.reach", "exactly r is too far", "item.region.meets(ink, this.#reach - 1e-6)"),
        ],
        "item.region.isNear(point, this.#reach)": [
            ("mission.link", "an end must be inside", "item.region.isNear(point, 0)"),
        ],
        "setOf(items);": [("touch.reach", "the reach is w", "new ItemSet(items, this.pen);")],
        "this.pen = level.pen;": [("touch.pen", "w is always 8", "this.pen = 8;")],
        "level.pen / 2": [("touch.pen", "r is rounded down", "Math.max(level.pen >> 1, 0.5)")],
        "lines.flatMap(([from])": [
            ("laser.direction", "only the first mission has start items", "lines.slice(0, 1).flatMap(([from])"),
            ("loop.gap-at-start", "to items are start items", "lines.flat().flatMap((from)"),
        ],
        "MEANINGS[role].hasFamily ? family : undefined": [("input.other-fields", "any role has a family", "family")],
        "MISSION_TYPES[mission.type].familyFields": [
            (
                "input.other-fields",
                "a move has a to",
                '(mission.type === "move" ? ["from", "to"] : MISSION_TYPES[mission.type].familyFields)',
            ),
        ],
        "this.#members.get(family) ?? []": [
            ("input.names", "a name is taken for a property", "family in {} ? [] : (this.#members.get(family) ?? [])"),
        ],
    },
    "formats": {
        '  refuseNewer(version, FORMAT_VERSION, "version");': [("input.version", "any version", "data.version = 1;")],
    },
    "validate": {
        "length > maxItems ?": [
            ("limit.strokes", "any number of strokes", "false ?"),
            ("limit.strokes", "1,000 strokes are too many", "length > 999 && length >= maxItems ?"),
        ]
    },
    "strokes": {
        "atMost(time, level.seconds * 1000)": [
            ("clean.late", "no time limit", "true"),
            ("clean.late", "the last instant is late", "time < level.seconds * 1000"),
            ("clean.late", "always 30 seconds", "time <= 30000"),
            ("clean.late", "each stroke has its own clock", "time - (stroke[0][2] ?? 0) <= level.seconds * 1000"),
        ],
        "time = 0": [("clean.late", "a point with no time is late", "time = stroke.some((p) => p[2]) ? 1e9 : 0")],
        "inTime.map(": [("touch.ties", "single precision", "inTime.map((point) => point.map(Math.fround)).map(")],
        "Math.max(x, 0)": [("clean.clamp", "no left edge", "x")],
        "Math.min(Math.max(y, 0), height)": [
            ("clean.clamp", "the board is square", "Math.min(Math.max(y, 0), width)"),
        ],
        "thinned(onBoard, radius)": [
            ("clean.thin", "no thinning", "thinned(onBoard, 1e-6)"),
            ("clean.thin", "exactly r is dropped", "thinned(onBoard, radius + 1e-6)"),
            ("clean.empty", "an empty stroke is a dot", "thinned(stroke.length ? onBoard : [[0, 0]], radius)"),
        ],
        "passesNear(host, start, index.pen)": [
            ("join.near", "exactly w is too far", "passesNear(host, start, index.pen - 1e-6)"),
            ("join.near", "near an end is enough", "true"),
        ],
        "segment(each, path[n + 1])": [("join.near", "only the path's points are near", "segment(each)")],
        "3 * index.pen": [
            ("join.end", "exactly 3w is too far", "3 * index.pen - 1e-6"),
            ("join.end", "anywhere along the path", "Infinity"),
        ],
        "Math.min(toFirst, toLast)": [("join.end", "only the last end", "toLast")],
        "index.lineEnds.at(start)": [
            ("join.items", "items do not matter", "[]"),
            ("join.items", "to items do not matter", "index.starts.at(start)"),
            ("join.items", "any item matters", "index.everything.at(start)"),
        ],
        "let earlier = number - 1; earlier >= 0; earlier--": [
            ("join.latest", "the earliest path", "let earlier = 0; earlier < number; earlier++"),
            ("join.latest", "only the stroke before", "let earlier = number - 1; earlier >= 0; earlier = -1"),
        ],
        "!atMost(toLast, toFirst)": [
            ("join.side", "never reversed", "false"),
            ("join.side", "a tie goes to the first end", "atMost(toFirst, toLast)"),
        ],
        "100_000": [("limit.samples", "one too few", "99_999"), ("limit.samples", "one too many", "100_001")],
        "sum + countSamples(path, index.radius)": [
            ("limit.samples", "a limit for each stroke", "Math.max(sum, countSamples(path, index.radius))"),
        ],
    },
    "path": {
        "distance(point, kept[kept.length - 1])": [
            ("clean.thin", "measured from the point before", "distance(point, points[Math.max(n - 1, 0)])"),
        ],
        "n === points.length - 1": [("clean.final", "the final point is like any other", "false")],
        "  samples.push(path[path.length - 1]);": [
            ("clean.samples", "no sample at the end", "samples.push(samples.at(-1) ?? path[0]);"),
        ],
        "countSamples(path, spacing) - 1;": [
            ("clean.samples", "a sample at the full length", "Math.floor(along.at(-1) / spacing + 1e-9) + 1;"),
        ],
        "[stop - along[n], ": [
            (
                "clean.samples",
                "samples begin afresh at a corner",
                "[Math.floor((stop - along[n]) / spacing) * spacing, ",
            ),
        ],
    },
    "kinds": {
        "3 * index.pen": [("dot.size", "exactly 3w is a line", "3 * index.pen - 1e-6")],
        "Math.max(right - left, bottom - top)": [
            ("dot.size", "the diagonal", "Math.hypot(right - left, bottom - top)"),
            ("dot.size", "only the width", "right - left"),
        ],
        "[[left + (right - left) / 2, top + (bottom - top) / 2]]": [
            ("dot.centre", "the first point", "[path[0]]"),
            ("dot.centre", "the whole path", "path"),
            ("dot.centre", "the mean", "[[0, 1].map((k) => path.reduce((sum, p) => sum + p[k], 0) / path.length)]"),
        ],
        "4 * number <= n": [
            ("loop.quarters", "4i < n", "4 * number < n"),
            ("loop.quarters", "a quarter rounded up", "number <= Math.ceil(n / 4)"),
        ],
        "4 * number >= 3 * n": [
            ("loop.quarters", "4j > 3n", "4 * number > 3 * n"),
            ("loop.quarters", "three quarters rounded down", "number >= Math.floor((3 * n) / 4)"),
        ],
        "j - i > KNOT": [("loop.apart", "16 is enough", "j - i >= KNOT"), ("loop.apart", "17 is not", "j - i > 17")],
        "for (const first of head) {": [("loop.closest", "the highest i", "for (const first of head.reverse()) {")],
        "Math.max(j, last.number), 0)": [("loop.closest", "the lowest j", "Math.min(j, last.number), n)")],
        "if (!atMost(least, gap)) return undefined;": [
            ("loop.closest", "any pair within the gap", "least = gap;"),
            ("loop.gap", "exactly the gap is open", "if (least > gap - 1e-6) return undefined;"),
        ],
        "(n * radius) / 10": [("loop.gap", "n + 1 samples", "((n + 1) * radius) / 10")],
        "/ 10, pen)": [("loop.gap", "no least gap", "/ 10, 0)")],
        "8 * pen": [("loop.gap", "no greatest gap", "Infinity")],
        'kindAskedBy(mission) === "loop"': [("loop.gap-without-rings", "the wide gap everywhere", "true")],
        "endsOf(path).some(": [
            ("loop.gap-at-start", "start items do not matter", "[].some("),
            ("loop.gap-at-start", "only the first end", "[path[0]].some("),
            ("loop.gap-at-start", "any point of the path", "sampled(path, radius).some("),
        ],
    },
    "scored-stroke": {
        "[this.path, this.closing]": [
            ("loop.ink", "no closing segment", "[this.path]"),
            ("loop.ink", "no tails", '[this.kind === "loop" ? this.samples : this.path, this.closing]'),
            ("laser.gone", "what was cut off is still ink", "[this.path, this.closing, this.cutOff]"),
        ],
        "new Edges([this.path, this.closing].flatMap(pathSegments))": [
            (
                "touch.centre-line",
                "only samples are ink",
                """new Edges(this.kind === "line" ? this.samples.flatMap((each) => pathSegments([each]))
                    : [this.path, this.closing].flatMap(pathSegments))""",
            ),
        ],
        'this.kind !== "none" && ': [("clean.empty", "kind none is valid", "")],
        "ringSegments(this.samples)": [
            ("overlap.tail", "the outline is left open", "pathSegments(this.samples)"),
            ("mission.ring", "the outline is left open", "pathSegments(this.samples)"),
        ],
        "return this.cutOff.length > 0;": [
            ("laser.first-sample", "kind none is never cut", "return this.path.length > 0 && this.cutOff.length > 0;"),
        ],
    },
    "lasers": {
        "!atMost(fromFirst, fromLast)": [
            ("laser.direction", "never reversed", "false"),
            ("laser.direction", "reversed on a tie", "atMost(fromLast, fromFirst)"),
            ("laser.direction", "only if the end touches", "fromLast <= index.radius && fromFirst > index.radius"),
        ],
        "line.samples = sampled(line.path, index.radius);": [
            ("laser.direction", "the old samples, reversed", "line.samples.reverse();"),
        ],
        "const here = number ? index.lasers.edgesAt(sample, touched) : index.lasers.at(sample);": [
            (
                "laser.samples",
                "ink between samples counts",
                """const next = line.samples[number - 1] ?? sample;
                const here = [sample, sample.map((x, k) => (x + next[k]) / 2)].flatMap((at) => index.lasers.at(at));""",
            ),
        ],
        "!pressed.has(color)": [
            ("laser.buttons", "any button will do", "!pressed.size"),
            ("laser.buttons", "no button works", "true"),
            ("laser.buttons", "zones come first", '(!pressed.has(color) || here.some((i) => i.role === "button"))'),
        ],
        "const pressed = new Set();": [
            (
                "laser.buttons",
                "a later button works",
                """const pressed = new Set(line.samples.flatMap((at) => index.lasers.at(at))
                    .filter((item) => item.role === "button").map((item) => item.color));""",
            ),
            ("laser.own-line", "a button stays pressed", "const pressed = (index.pressed ??= new Set());"),
        ],
        "cutBefore(line, number, index.radius);": [
            ("laser.cut", "it ends in the zone", "cutBefore(line, number && number + 1, index.radius);"),
        ],
        "split(line.path, (number - 1) * spacing, line.samples[number - 1])": [
            ("laser.cut", "its samples become its points", "[line.samples, line.path]"),
        ],
        "  } else {": [
            ("laser.stays-a-line", "a stump is a dot", '  } else {\nif (number < 8) line.kind = "dot";'),
        ],
        "number === 0": [("laser.stays-a-line", "one point is nothing", "number <= 1")],
        "cutBefore(line, number, spacing) {": [
            ("laser.first-sample", "its first point is left", "cutBefore(line, number, spacing) {\nnumber ||= 1;"),
        ],
        "line.samples = line.samples.slice(0, number);": [("laser.gone", "the cut-off part may overlap", "")],
    },
    "level": {
        'stroke.kind === "line"': [("laser.only-lines", "loops are cut", "stroke.samples.length")],
        'if (voided) for (const drawing of drawings) drawing.addFault("void");': [
            ("void.all-invalid", "only the last is invalid", 'if (voided) drawings.at(-1).addFault("void");'),
        ],
        "whyVoid(drawings, missions)": [
            ("void.too-many", "invalid drawings are not counted", "whyVoid(drawings.filter((d) => d.valid), missions)"),
        ],
        "= index.everything.touchedBy(drawing.ink)": [
            ("symbol.penalty", "none on a void screen", "= voided ? [] : index.everything.touchedBy(drawing.ink)"),
        ],
        "skull ? 0 : missions + gains + cages - traps": [
            ("total", "never below 0", "skull ? 0 : Math.max(0, missions + gains + cages - traps)"),
            ("total", "cages are left out", "skull ? 0 : missions + gains - traps"),
            ("adventure.skull", "a loss stays", "Math.min(skull ? 0 : Infinity, missions + gains + cages - traps)"),
        ],
        "    gains,\n": [("adventure.skull", "it zeroes gains too", "gains: skull ? 0 : gains,")],
        'having("rewards").length': [
            ("symbol.reward", "none after a skull", 'skull ? 0 : having("rewards").length'),
            ("symbol.reward", "at most one", 'Math.min(1, having("rewards").length)'),
        ],
        'having("goblins").length': [("symbol.goblin", "none after a skull", 'skull ? 0 : having("goblins").length')],
        'having("penalties").length': [
            ("symbol.penalty", "none after a skull", 'skull ? 0 : having("penalties").length')
        ],
    },
    "validity": {
        " : steps) > KNOT": [
            ("overlap.line", "16 apart is too far", " : steps + 1) > KNOT"),
            ("overlap.line", "17 apart is a knot", " : steps - 1) > KNOT"),
        ],
        "tree.some(a, pen, ": [("overlap.line", "exactly w is clear", "tree.some(a, pen - 1e-6, ")],
        "Math.min(steps, samples.length - steps)": [
            ("overlap.loop", "j - i steps", "Math.min(steps, samples.length - 1 - steps)"),
            ("overlap.loop", "j - i + 2 steps", "Math.min(steps, samples.length + 1 - steps)"),
            ("overlap.loop", "loops may overlap", "0"),
        ],
        "5 * pen": [("overlap.tail", "exactly 5w is too far", "5 * pen - 1e-6"), ("overlap.tail", "6w", "6 * pen")],
        "drawing.tails.some((sample) => ": [
            ("overlap.tail", "only the very end", "drawing.tails.slice(-1).some((sample) => "),
            (
                "overlap.tail",
                "the inside is near",
                "drawing.tails.some((sample) => !drawing.outline.encloses(sample) && ",
            ),
            ("overlap.tail", "by its length", "drawing.tails.length > 10 || drawing.tails.some((sample) => "),
        ],
        "a.ink.meets(b.ink, pen)": [("overlap.pair", "exactly w is clear", "a.ink.meets(b.ink, pen - 1e-6)")],
        'a.addFault("collision");': [("overlap.pair", "only the later one", "")],
        "a.valid || b.valid": [("overlap.invalid", "invalid ink is not there", "a.valid && b.valid")],
        'allowed(kind) === 0)) return "wrong-kind"': [
            ("void.wrong-kind", "called too-many", 'allowed(kind) === 0)) return "too-many"'),
            (
                "void.wrong-kind",
                "too-many comes first",
                '!allowed(kind)) && !kinds.some((k) => allowed(k) && drawn(k) > allowed(k))) return "wrong-kind"',
            ),
        ],
        "drawn(kind) > allowed(kind)": [
            (
                "void.too-many",
                "one limit for all",
                "drawings.length > allowed('line') + allowed('loop') + allowed('dot')",
            ),
            ("void.too-many", "one more is allowed", "drawn(kind) > allowed(kind) + 1"),
        ],
    },
    "missions": {
        "[forwards, backwards]": [
            ("mission.link", "only as read", "[forwards]"),
            (
                "mission.best",
                "a link's first direction that fits",
                "[forwards.every((e) => e.length) ? forwards : backwards]",
            ),
        ],
        "[among(first, family), among(last, to)]": [
            ("mission.link", "passing through is enough", "[among(first, family), among(drawing.touched, to)]"),
        ],
        "new Set(way.flat()).size > 1": [("mission.link-different", "an only member links to itself", "true")],
        "atEnds().flat()": [
            ("mission.move", "only the first end", "atEnds()[0]"),
            ("mission.move", "passing through is enough", "drawing.touched"),
        ],
        "drawing.kind === kindAskedBy(mission)": [
            ("mission.mark", "a line marks", 'drawing.kind === kindAskedBy(mission) || mission.type === "mark"'),
        ],
        "[[among(drawing.touched, family)]]": [("mission.mark", "any family", "[[drawing.touched]]")],
        "loop.outline.encloses(part.start)": [
            (
                "mission.ring",
                "the loop's box",
                "(({ left, top, right, bottom }, [x, y]) => left < x && x < right && top < y && y < bottom)"
                "(loop.outline.box, part.start)",
            ),
        ],
        "!touched.has(item)": [
            ("mission.ring-clear", "touching is allowed", "true"),
            ("mission.ring-clear", "touching any target spoils it", "!targets.some((each) => touched.has(each))"),
        ],
        "parts.every(": [
            ("mission.ring-parts", "any part", "parts.some("),
            ("mission.ring-parts", "the first part", "parts.slice(0, 1).every("),
        ],
        '(drawing) => drawing.kind === "loop"': [
            ("mission.ring-nested", "rings may nest", "() => false"),
            ("mission.ring-nested", "only valid loops", '(drawing) => drawing.valid && drawing.kind === "loop"'),
            ("mission.ring-nested", "any drawing", "() => true"),
        ],
        "(drawing) => drawing.valid": [
            ("mission.valid-only", "invalid ink pays", '(drawing) => !drawing.faults.includes("void")'),
        ],
        "times: mission.times": [
            ("mission.times", "no limit", "times: 12"),
            ("mission.times", "only once", "times: 1"),
        ],
        "members.length === 1": [
            ("mission.items", "any item again", "true"),
            ("mission.only-member", "no item again", "false"),
        ],
    },
    "assignment": {
        "  let free = 2 ** count - 1;\n  return matchers.flatMap((matcher, offer) => {": [
            (
                "mission.once",
                "a drawing serves each mission",
                "return matchers.flatMap((matcher, offer) => {\nlet free = 2 ** count - 1;",
            ),
        ],
        "own + best(number + 1, free & ~set).worth": [("mission.best", "missions choose in order", "own")],
        "!holder || this.#place(holder, holders, tried)": [
            ("mission.best", "drawings keep their first item", "!holder")
        ],
        "size * (offers[number].points * (count + 1) + 1)": [("mission.once", "any mission, not the best", "size")],
        "setsBySize(count);": [
            (
                "limit.assignment",
                "only the first 8 drawings",
                "setsBySize(count).map((s) => s.filter((n) => n < 256));",
            ),
        ],
    },
    "adventures": {
        "{ id, effect, points }": [
            ("adventure.gain", "once for each drawing", "{ id, effect, points: points * by.length }"),
        ],
        "-points * by.length": [("adventure.trap", "once for each item", "-points")],
        "switch (effect) {": [
            ("adventure.gain", "once for each family", "adventures.delete(item.family);\nswitch (effect) {"),
            (
                "adventure.trap",
                "dots are not trapped",
                'if (adventure && by.some((d) => d.kind === "dot")) continue;\nswitch (effect) {',
            ),
        ],
        "a.points - b.points": [
            ("adventure.shield", "the cheapest first", "b.points - a.points"),
            ("adventure.shield", "the first touched", "0"),
        ],
        "slice(0, shields)": [("adventure.shield", "one Shield at most", "slice(0, Math.min(shields, 1))")],
        "trap.points = 0;": [("adventure.shield", "a Shield saves a point", "trap.points += 1;")],
        "  return touches;": [
            ("adventure.skull", "a Shield stops it", 'return touches.filter((t) => !shields || t.effect !== "skull");'),
        ],
        'drawing.kind === "line" && ': [("adventure.cage", "any drawing opens it", "")],
        "by.some((drawing) => opens(drawing, item))": [
            ("adventure.cage", "another line's key", "drawings.some((drawing) => opens(drawing, item))"),
            ("adventure.cage", "only the first line", "opens(by[0], item)"),
        ],
        "color === cage.color": [
            ("adventure.key-colour", "any key", "true"),
            ("adventure.key-colour", "a plain key opens all", "(!color || color === cage.color)"),
            ("adventure.key-colour", "any key opens a plain cage", "(!cage.color || color === cage.color)"),
        ],
        'role === "key" &&': [("adventure.key-colour", "a button is a key", '["key", "button"].includes(role) &&')],
        "drawing.valid || MEANINGS[item.role].countsInvalidInk": [
            ("adventure.valid-only", "invalid ink counts", 'drawing.valid || ["penalty", "item"].includes(item.role)'),
            ("symbol.reward", "invalid ink counts", 'drawing.valid || ["penalty", "reward"].includes(item.role)'),
            ("symbol.goblin", "invalid ink counts", 'drawing.valid || ["penalty", "goblin"].includes(item.role)'),
            ("symbol.penalty", "invalid ink does not count", "drawing.valid"),
        ],
        "touches.push({ id, effect, points: 0 });": [
            (
                "symbol.goblin",
                "once for each drawing",
                "for (const _ of by) touches.push({ id, effect, points: 0 });",
            ),
        ],
    },
    "stage": {
        "board.height])), radius)": [
            ("stage.off-board", "by its centre", "board.height])), 0)"),
            ("stage.off-board", "its rim is off", "board.height])), radius - 1e-6)"),
            ("stage.off-board", "the board is square", "board.width])), radius)"),
        ],
        "offBoard ? [] : ": [("stage.off-board", "areas still count", "")],
        "isNear(token, radius)": [
            ("stage.touch", "by its centre", "isNear(token, 0)"),
            ("stage.touch", "its rim is clear", "isNear(token, radius - 1e-6)"),
        ],
        "!deadly && ": [("stage.deadly", "other areas pay", "")],
        "under.some((area) => area.deadly)": [
            ("stage.deadly", "false is deadly too", 'under.some((area) => "deadly" in area)'),
        ],
        "under[0]": [("stage.highest", "never below 0", "{}")],
        "(area.points ?? 0) > (most.points ?? 0)": [("stage.highest", "the last area", "true")],
        'scoring === "sum"': [("stage.highest", "always the sum", "true"), ("stage.sum", "always the best", "false")],
    },
}

MUTANTS = [
    Mutant(rule, mistake, module, old, new)
    for module, pieces in _CHANGES.items()
    for old, changes in pieces.items()
    for rule, mistake, new in changes
]
