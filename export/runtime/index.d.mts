import type { Figures, Level, Manifest, Point, Replay, Scene, Stage, Text } from "./formats.mjs";

export type * from "./formats.mjs";

export type Kind = "line" | "loop" | "dot" | "none";

export interface LevelVerdict extends Required<Omit<Figures, "drawings" | "off_board" | "deadly">> {
  /** One for each stroke, in order. */
  drawings: { kind: Kind; valid: boolean; cut: boolean }[];
}

export type StageVerdict = Required<Pick<Figures, "off_board" | "deadly" | "total">>;

/** Ink that runs into itself, a loop's long tail, ink that meets another drawing, or a void screen. */
export type Fault = "overlap" | "tail" | "collision" | "void";

/** What became of one stroke. */
export interface Drawing {
  kind: Kind;
  valid: boolean;
  cut: boolean;
  /** The centre line that counts, with any strokes joined to it: one point for a dot, none for kind `none`. */
  ink: Point[];
  /** The ends of the segment that closes a loop; otherwise empty. */
  closing: Point[];
  /** The centre line that a laser cut off; otherwise empty. */
  cutOff: Point[];
  /** Why it is invalid. A collision between two drawings that are both invalid anyway is not looked for. */
  faults: Fault[];
  /** The place in the level's `missions` of the one that it fulfils. */
  mission: number | null;
}

export type Effect =
  | "mission"
  | "gain"
  | "trap"
  | "skull"
  | "cage"
  | "key"
  | "button"
  | "zone"
  | "reward"
  | "penalty"
  | "goblin"
  | "area"
  | "deadly";

/** An item or area that took part in the verdict. A zone does so only by cutting a line. */
export interface Touch {
  id: string;
  effect: Effect;
  /** What it adds to the total, after Shields and before a skull. A link's points go to its `to` item. */
  points: number;
}

export interface MissionSum {
  /** Its place in the level's `missions`. */
  mission: number;
  /** How many times it paid. */
  done: number;
  /** What it paid in all. */
  points: number;
}

export interface Explanation<V = LevelVerdict | StageVerdict> {
  verdict: V;
  /** One for each stroke, in order. Empty for a stage. */
  drawings: Drawing[];
  /** An item is listed once for each effect that it had. */
  touched: Touch[];
  /** One for each mission, in order. Empty for a stage. */
  sum: MissionSum[];
}

export interface Bundle {
  manifest: Manifest;
  /** A level or a special stage, with its own and its items' custom `properties`. */
  level(id: string): Promise<Level | Stage>;
  /** Here and below, no `locale` means the first of the manifest's languages. */
  text(locale?: string): Promise<Text & Required<Pick<Text, "direction">>>;
  /** A board in pieces. Its captions are in each language's `text`. Refused if the bundle has no scenes. */
  scene(id: string): Promise<Scene>;
  /** The best play that the solver found. Refused unless the board's entry in the manifest names one. */
  demonstration(id: string): Promise<Replay>;
  /** Any file that the manifest lists, by its path in the bundle: an atlas, a font, a token, a property's file. */
  fileBytes(path: string): Promise<Uint8Array>;
  /** Where such a file is. For a bundle read through a function, this and the URLs below are paths in the bundle. */
  fileUrl(path: string): string;
  /** The largest finished picture of a board. Refused if the bundle has only scenes. */
  pictureUrl(id: string, locale?: string): string;
  thumbnailUrl(id: string, locale?: string): string;
  /** Scores a replay on the level or stage that it names. */
  score(replay: Replay): Promise<LevelVerdict | StageVerdict>;
}

/** The URL of a bundle's folder, in Node also its path, or a function that reads a file by its path in the bundle. */
export type BundleSource = string | URL | ((name: string) => Promise<Uint8Array>);

/** Something given to the runtime can't be used. The message is `file: place: reason`, less any that is empty. */
export class InputError extends Error {
  constructor(reason: string, where?: { file?: string; place?: string });
  readonly file: string;
  readonly place: string;
  readonly reason: string;
}

/** The verdict on a replay. Takes parsed JSON, checks it, and throws InputError for whatever can't be used. */
export function score(level: Level, replay: Replay): LevelVerdict;
export function score(level: Stage, replay: Replay): StageVerdict;
export function score(level: Level | Stage, replay: Replay): LevelVerdict | StageVerdict;

/** As `score`, with what a game needs to show how the verdict came about. */
export function explain(level: Level, replay: Replay): Explanation<LevelVerdict>;
export function explain(level: Stage, replay: Replay): Explanation<StageVerdict>;
export function explain(level: Level | Stage, replay: Replay): Explanation;

/** Reads the manifest. Other files are read on demand, and checked against their SHA-256. */
export function loadBundle(source: BundleSource): Promise<Bundle>;
