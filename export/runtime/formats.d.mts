// Generated from schema/ by `node export/runtime/tools/generate.mjs`. Do not edit.

/** A level as every runtime reads it. Runtimes ignore fields that they do not know. */
export type Level = {
  /** What this file is. */
  format: "arkadia.level";
  /** The version of the export format. */
  version: 1;
  /** Stays the same when levels are reordered. */
  id: Name;
  /** The level's size. */
  board: Board;
  /** The pen's width. */
  pen: number;
  /** The time for drawing. */
  seconds: number;
  /** Players study the board, then draw with it hidden. */
  memory: boolean;
  /** Everything that has a contour, from bottom to top. */
  items: {
    /** Unique in the level. */
    id: Name;
    /** What touching it means. An item does what its family's missions and adventure say. */
    role: "item" | "reward" | "penalty" | "goblin" | "key" | "cage" | "button" | "zone";
    /** Items that count as the same thing. */
    family?: Name;
    /** Pairs buttons with zones, and keys with cages. */
    color?: Name;
    /** What a cage pays. */
    points?: Points;
    /** Its custom properties. Any other value is ignored. */
    properties?: PropertyValues;
    /** Where a cage shows its points. */
    badge?: Rect;
    /** The filled contour. */
    shape: Shape;
  }[];
  /** What to draw. */
  missions: {
    /** Unique among the level's missions. */
    id?: Name;
    /** What to draw: a line between two items, a line from one, a loop round one, or a dot on one. */
    type: "link" | "move" | "ring" | "mark";
    /** The family that a link or move starts at. */
    from?: Name;
    /** The family that a link ends at. */
    to?: Name;
    /** The family to ring or mark. */
    target?: Name;
    /** How often it pays. A level's times add up to at most 12. */
    times: number;
    /** What each success pays. */
    points: Points;
    /** Where the board shows it. */
    box?: Rect;
    /** The key of its sentence in text/LOCALE.json. */
    text?: string;
  }[];
  /** What touching a family does. A family is in at most one. */
  adventures: {
    /** Unique among the level's adventures. */
    id?: Name;
    /** The family that it is about. */
    family: Name;
    /** What touching a member does. */
    effect: "gain" | "trap" | "skull";
    /** What a gain pays or a trap costs. A skull has none. */
    points?: number;
    /** Where the board shows it. */
    box?: Rect;
    /** The key of its sentence in text/LOCALE.json. */
    text?: string;
  }[];
  /** Its custom properties. Any other value is ignored. */
  properties?: PropertyValues;
  /** The pieces of scenery that have custom properties. The rules know nothing of them. Any other value is ignored. */
  scenery?: {
    /** Unique on the board. */
    id: Name;
    /** Its custom properties. */
    properties: PropertyValues;
  }[];
  /** Where the board shows its fixed boxes. */
  layout?: {
    /** The challenge strip. */
    strip?: Rect;
    /** The label, such as 'World 2, level 6'. */
    label?: Rect;
    /** The title. */
    title?: Rect;
    /** The brief. */
    brief?: Rect;
    /** The symbol of a memory level. */
    hourglass?: Rect;
    /** The time limit, if that is not 30 seconds. Any other value is ignored. */
    clock?: Rect;
  };
  /** The level's text. */
  text?: TextKeys;
};

/** A special stage as every runtime reads it. Runtimes ignore fields that they do not know. */
export type Stage = {
  /** What this file is. */
  format: "arkadia.stage";
  /** The version of the export format. */
  version: 1;
  /** Stays the same when stages are reordered. */
  id: Name;
  /** The stage's size. */
  board: Board;
  /** Whether the best touched area pays, or all of them. */
  scoring: "highest" | "sum";
  /** Where the token is flicked from. */
  start: Point;
  /** The token's radius. */
  token_radius: number;
  /** Where the token may come to rest. */
  areas: {
    /** Unique in the stage. */
    id: Name;
    /** What the area pays. */
    points?: number;
    /** Touching it makes the total 0. */
    deadly?: boolean;
    /** Its custom properties. Any other value is ignored. */
    properties?: PropertyValues;
    /** Where the area shows its points. */
    badge?: Rect;
    /** The filled contour. */
    shape: Shape;
  }[];
  /** Its custom properties. Any other value is ignored. */
  properties?: PropertyValues;
  /** The pieces of scenery that have custom properties. The rules know nothing of them. Any other value is ignored. */
  scenery?: {
    /** Unique on the board. */
    id: Name;
    /** Its custom properties. */
    properties: PropertyValues;
  }[];
  /** Where the board shows its fixed boxes. */
  layout?: {
    /** The label, such as 'World 2, level 6'. */
    label?: Rect;
    /** The title. */
    title?: Rect;
    /** The brief. */
    brief?: Rect;
  };
  /** The stage's text. */
  text?: TextKeys;
};

/** One play: the strokes on a level, or the token on a special stage. */
export type Replay = {
  /** What this file is. */
  format: "arkadia.replay";
  /** The version of the export format. */
  version: 1;
  /** The id of the level or stage. */
  level: Name;
  /** What this play is meant to show. */
  note?: string;
  /** The fingerprint of the level as it was when expect was recorded. */
  recorded_on?: string;
  /** If true, expect is never updated. Any other value is ignored. */
  pinned?: unknown;
  /** Text that says why the play does not get expect yet. Any other value is ignored. */
  known_bug?: unknown;
  /** Text that names the command that generated the play. Any other value is ignored. */
  made_by?: unknown;
  /** 32 hexadecimal digits in lower case, chosen at random for a play of a playtest. Any other value is ignored. */
  play_id?: string;
  /** The name that the tester chose, of which 40 characters are read. Any other value is ignored. */
  tester?: string;
  /** Which of the tester's attempts at the level this was, from 1. Any other value is ignored. */
  attempt?: number;
  /** The kind of device that was played on. Any other value is ignored. */
  device?: "phone" | "tablet" | "desktop";
  /** What the tester drew or flicked with. Any other value is ignored. */
  pointer?: "finger" | "pen" | "mouse" | "keys";
  /** Shields spent. 0 if absent. */
  shields?: number;
  /** The ink that was not erased. A screen of more than 100,000 samples is refused. */
  strokes?: [number, number, number?][][];
  /** [x, y] where a stage's token came to rest. */
  token?: [number, number];
  /** Any fields of the verdict that this play should get. */
  expect?: Figures;
};

/** What an exported bundle holds. Paths are relative to the manifest, with forward slashes. */
export type Manifest = {
  /** What this file is. */
  format: "arkadia.manifest";
  /** The version of the export format. */
  version: 1;
  /** The version of the rules that the levels were made for. */
  rules: number;
  /** What the studio calls this export: any text. Arkadia gives it no meaning. Any other value is ignored. */
  release_name?: string;
  /** The key of the campaign's title. */
  title: string;
  /** The language that the text was written in. */
  source_language: Language;
  /** Each has a text/LOCALE.json. The first is the default: the source language, unless it was left out. */
  languages: Language[];
  /** The worlds that have an exported level, in order. */
  worlds: {
    /** Stays the same when worlds are reordered. */
    id: FileId;
    /** Its number in labels; 0 for training. */
    number: number;
    /** The key of its name. */
    name: string;
    /** Its exported levels, in order. */
    levels: FileId[];
    /** Its custom properties. Any other value is ignored. */
    properties?: PropertyValues;
    /** Its boss level, or null. */
    boss: string | null;
  }[];
  /** The exported special stages, in order. */
  stages: FileId[];
  /** Every exported level and stage, by id. */
  boards: Record<string, {
    /** Its JSON file. */
    file: string;
    /** What a replay of this version of the board has as its recorded_on. It changes with all that bears on a verdict. Any other value is ignored. */
    fingerprint?: string;
    /** The highest total that the solver found, without Shields. A player may beat it. Any other value is ignored. */
    best_found?: number;
    /** The path of a replay whose total is best_found. Any other value is ignored. */
    demonstration?: string;
    /** Its largest finished picture in each language. */
    pictures: Pictures;
    /** Its scene, if the bundle has scenes. Any other value is ignored. */
    scene?: string;
    /** Its finished pictures, by the pixels on their longer side. */
    sizes?: Record<string, Pictures>;
    /** With at most 320 pixels on the longer side. */
    thumbnails?: Pictures;
  }>;
  /** The tokens that a match begins with. Any other value is ignored. */
  piles?: {
    /** The pranks and powers. */
    reward: Pile;
    /** The penalties. */
    penalty: Pile;
  };
  /** By path, the fonts that the scenes' texts are set in. Any other value is ignored. */
  fonts?: Record<string, {
    /** The family to take from the file. */
    family: string;
    /** The paths of its licence's files. It is empty if the project has none. */
    licences: string[];
  }>;
  /** The project's custom properties, if it declares any. Any other value is ignored. */
  properties?: {
    /** The path of a JSON Schema for their values. */
    schema: string;
    /** The declarations, in the project's order. */
    declared: {
      /** Its name. */
      id: string;
      /** One of text, number, flag, choice, color and file. */
      type: string;
      /** Which of items, sprites, families, levels and worlds may set it. */
      applies_to: string[];
      /** The value where nothing sets one. Exported values include it. */
      default?: unknown;
      /** A number's least value. */
      min?: number;
      /** A number's greatest value. */
      max?: number;
      /** A number is whole. */
      whole?: boolean;
      /** The values of a choice. */
      choices?: string[];
      /** What it is for. */
      description?: string;
    }[];
    /** The values of the exported levels' families, by id. */
    families: Record<string, PropertyValues>;
  };
  /** The SHA-256 of every other file of the bundle, by path. */
  files: Record<string, string>;
  /** By path, a digest of what a board's file was made from. Only the next export needs it. */
  made_from?: Record<string, string>;
};

/** Finished text in one language. */
export type Text = {
  /** What this file is. */
  format: "arkadia.text";
  /** The version of the export format. */
  version: 1;
  /** The language of the strings. */
  language: Language;
  /** Which way the language is written. */
  direction?: "ltr" | "rtl";
  /** Plain text, never markup, by key. Every language of a bundle has the same keys. */
  strings: Record<string, string>;
  /** In a bundle with scenes, how each of their texts is set in this language, by key. Any other value is ignored. */
  captions?: Record<string, {
    /** Paths of fonts. Each character comes from the first that has it. */
    fonts: string[];
    /** The font's size, as the height of its em. */
    size: number;
    /** The direction of its lines. */
    direction: "ltr" | "rtl";
    /** From top to bottom. */
    lines: {
      /** Its words. */
      text: string;
      /** Its middle. */
      x: number;
      /** Its baseline. */
      y: number;
      /** Its width. */
      width: number;
    }[];
    /** The plate behind it, as [x, y, width, height]. */
    plate: [number, number, number, number];
  }>;
  /** For each string with no finished translation, the language that stands in. */
  fallbacks?: Record<string, Language>;
};

/** What a board looks like, in pieces. It is the same for all languages. Lengths are in board units. */
export type Scene = {
  /** What this file is. */
  format: "arkadia.scene";
  /** The version of the export format. */
  version: 1;
  /** The id of its level or stage. */
  id: string;
  /** The board's size. What reaches beyond it is cut off. */
  board?: {
    /** Its width. */
    width: number;
    /** Its height. */
    height: number;
  };
  /** From bottom to top. */
  pieces: Piece[];
  /** The label, title and brief, which the game sets itself. */
  texts?: SceneTextKeys[];
  /** What hides a memory level until it is studied. */
  cover?: Piece[];
};

/** The score of one replay, on a level or on a special stage. */
export type Verdict = Figures & {
  /** Optional: the itemised sum. Its points add up to the total. */
  sum?: {
    /** Where it comes from. */
    source: "mission" | "gain" | "cage" | "trap" | "shield" | "skull" | "area" | "reward" | "penalty" | "goblin";
    /** The line in English. */
    text: string;
    /** What it adds to the total. */
    points: number;
    /** The ids of the items that it is about. */
    items: string[];
  }[];
  /** Optional: for each stroke, why it scored as it did. */
  reasons?: {
    /** What it is about. */
    code: "empty" | "late" | "joined" | "pressed" | "cut" | "self-overlap" | "long-tail" | "overlap" | "void" | "fulfilled" | "missed" | "touched" | "locked";
    /** The reason in English. */
    text: string;
    /** Where on the board, if it has a place. */
    at?: Point;
    /** The ids of the items that it is about. */
    items: string[];
  }[][];
};

/** A match's setup and every move so far, from which the whole match follows. */
export type Match = {
  /** What this file is. */
  format: "arkadia.match";
  /** The version of the export format. */
  version: 1;
  /** The world that the levels came from. No rule reads it. */
  world?: string;
  /** The players' names, all different, in seating order. */
  players: string[];
  /** The ids of the levels, in the order of play. */
  levels: Name[];
  /** The ids of the special stages that a goblin offers. None if absent. */
  stages?: Name[];
  /** Decides the order of both piles and where Bananas land. It is taken modulo 2^32. */
  seed: number;
  /** Whether shared penalty mode is on. False if absent. */
  shared_penalty?: boolean;
  /** If true, the shared penalty is turned up before the pranks. With any other value, or none, it is turned up after them. */
  shared_penalty_first?: boolean;
  /** The moves in order. They may stop before the match is over. */
  moves: Move[];
  /** Each board's fingerprint, by its id, as it was when expect was recorded. */
  recorded_on?: Record<string, string>;
  /** Any fields of the result that these moves should give. */
  expect?: {
    /** The players, best first. Those on space 0 are in seating order. */
    standings?: {
      /** The player's name. */
      player?: string;
      /** The space that their marker is on. */
      space?: number;
    }[];
    /** Whether the last level has been played to its end. */
    over?: boolean;
  };
};

/** Any text that is not empty. */
export type Name = string;

/** A length in board units. */
export type Side = number;

/** The coordinate space. */
export type Board = {
  /** Usually 1000. */
  width: Side;
  /** Usually 1000. */
  height: Side;
};

/** Experience points. */
export type Points = number;

/** Resolved custom properties, by name. The bundle's schema/properties.schema.json describes each. */
export type PropertyValues = Record<string, unknown>;

/** Board units. The origin is the top left corner, and y grows downward. */
export type Coordinate = number;

/** [x, y, width, height]. */
export type Rect = [Coordinate, Coordinate, Coordinate, Coordinate];

/** [x, y]. */
export type Point = [Coordinate, Coordinate];

/** Each vertex once, in either winding. */
export type Ring = Point[];

/** A list of parts. */
export type Shape = Ring[][];

/** Keys into text/LOCALE.json. */
export type TextKeys = {
  /** The label's key. */
  label?: string;
  /** The title's key. */
  title?: string;
  /** The brief's key. */
  brief?: string;
  /** The hint's key, if there is a hint. */
  hint?: string;
};

/** The fields of a verdict. */
export type Figures = {
  /** One for each stroke, in order. */
  drawings?: {
    /** How it is read; none if it takes no part of its own. */
    kind?: "line" | "loop" | "dot" | "none";
    /** Whether it can score. Never true for kind none. */
    valid?: boolean;
    /** Whether a laser cut it. */
    cut?: boolean;
  }[];
  /** Why the whole screen is invalid, or null. */
  void?: null | "wrong-kind" | "too-many";
  /** Points from missions. */
  missions?: number;
  /** Points from gains. */
  gains?: number;
  /** Points from cages. */
  cages?: number;
  /** The loss from traps, after Shields. */
  traps?: number;
  /** A skull was touched. It zeroes only the total. */
  skull?: boolean;
  /** The score. It may be negative. */
  total?: number;
  /** Reward symbols counted. */
  rewards?: number;
  /** Penalty symbols counted. */
  penalties?: number;
  /** Goblins counted. */
  goblins?: number;
  /** A stage's token left the board. */
  off_board?: boolean;
  /** A stage's token touches a deadly area. False off the board. */
  deadly?: boolean;
};

/** A language code such as en or pt-BR. */
export type Language = string;

/** Up to 64 letters, digits, hyphens, dots or underscores, beginning with a letter or digit. */
export type FileId = string;

/** The path of a PNG or WebP file for each language. It is empty in a bundle with only scenes. */
export type Pictures = Record<string, string>;

/** A pile of tokens. Its pictures are there only if the export was asked for them. */
export type Pile = {
  /** The path of the picture that all its tokens have on their back. */
  back?: string;
  /** Each kind of token in the pile. */
  tokens: {
    /** As a match's file names it, such as super-speed. */
    id: string;
    /** How many of it the pile has. */
    count: number;
    /** The key of its name. */
    name: string;
    /** The key of its rule. */
    rule: string;
    /** The path of its face: a disc without words, on a clear square. */
    picture?: string;
  }[];
};

/** A part of a picture, and its place on the board. */
export type Piece = {
  /** A path from the bundle's root. */
  picture: string;
  /** [x, y, width, height] in the picture's pixels. */
  frame: [number, number, number, number];
  /** [a, b, c, d, e, f]: the frame's pixel (u, v) lands at (a*u + c*v + e, b*u + d*v + f). */
  transform: number[];
  /** background, veil, scenery, item, start, badge, strip, hourglass, clock, mission, adventure or cover. */
  part?: string;
  /** The id of the item or area that it shows, or whose badge it is. */
  item?: string;
  /** The id of the scenery that it shows, which the level's file does not have. */
  scenery?: string;
  /** The id of the mission whose box it is. */
  mission?: string;
  /** The id of the adventure whose box it is. */
  adventure?: string;
};

/** [x, y, width, height]. */
export type SceneRect = [number, number, number, number];

/** A colour as #rrggbb. */
export type Color = string;

/** What lies behind a text, and is sized to it. It has either `fill` or `picture`. */
export type Plate = {
  /** How far it reaches beyond the lines: at each side, and above and below. */
  padding: [number, number];
  /** Its colour. */
  fill?: Color;
  /** The colour of the line round it, if it has one. */
  edge?: Color;
  /** The width of that line, which lies inside the plate. */
  edge_width?: number;
  /** The radius of its corners along the middle of that line, but at most half of its height. */
  radius?: number;
  /** The path of a picture that is stretched over it. */
  picture?: string;
  /** The picture's pixels that keep their shape: at each side, and above and below. */
  ends?: [number, number];
};

/** A text, and how it is set. Each language's file has the result under `captions`. */
export type SceneTextKeys = {
  /** Which text it is. */
  name: "label" | "title" | "brief";
  /** Its key in `strings` and in `captions`. */
  key: string;
  /** Its place. */
  box: SceneRect;
  /** Its place if it does not fit `box` at its full size. */
  room: SceneRect;
  /** What stays free of text inside its place: at each side, and above and below. */
  padding: [number, number];
  /** The font's size, as the height of its em. */
  size: number;
  /** Text that does not fit at this size ends in an ellipsis. */
  least_size: number;
  /** From one baseline to the next, as a multiple of the size. */
  line_height: number;
  /** As in CSS. It chooses among the packaged fonts. */
  weight: number;
  /** The colour of the letters. */
  color: Color;
  /** Where the plate lies in its place. Lines are centred on the plate. */
  align: "left" | "center";
  /** What lies behind it. */
  plate: Plate;
  /** How many of the pieces are drawn before it. */
  pieces_beneath: number;
};

/** A position in players, from 0. */
export type Seat = number;

/** A coordinate in board units, or a time. */
export type MatchNumber = number;

/** One thing that a player does. */
export type Move = {
  /** Which kind of move this is. */
  move: "prank" | "pass" | "draw" | "score" | "flick";
  /** The seat of the player who makes it. */
  player: Seat;
  /** For prank: the token played. */
  prank?: "broom" | "banana" | "mosquito";
  /** For prank: the opponent's seat. */
  target?: Seat;
  /** For prank with a Broom: the penalty passed on. */
  penalty?: "cyclops" | "cramp" | "switch" | "claw" | "vortex";
  /** For draw: the ink that was not erased, in board coordinates however the level is turned. */
  strokes?: [MatchNumber, MatchNumber, MatchNumber?][][];
  /** For score: Shields spent. 0 if absent. */
  shields?: number;
  /** For score: Super Speeds spent. 0 if absent. */
  speeds?: number;
  /** For flick: the id of the special stage chosen. */
  stage?: Name;
  /** For flick: [x, y] where the token came to rest. */
  token?: [MatchNumber, MatchNumber];
};
