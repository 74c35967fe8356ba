// What passes between the page and the worker. bridge/ makes these objects.

export interface Point {
  x: number;
  y: number;
}

export interface Action {
  name: string;
  menu: string;
  label: string;
  /** As the bindings spell them, such as `Ctrl+Z`. */
  keys: string[];
  keyLabels: string[];
}

export interface Message {
  text: string;
  isTrouble: boolean;
}

export type Tool = "draw" | "non_viable" | "select" | "pan" | "secondary";
export type LinkFields = [string, string][];

export interface Count {
  shown: string;
  exact: string;
}

export interface LifePicture {
  width: number;
  height: number;
  pixels: ArrayBuffer;
  scale: number;
  world: Point[];
  selection: Point[];
  cursor: Point[];
  labels: { corner: Point; level: number; colour: string }[];
}

export interface LifeFacts {
  title: string;
  author: string;
  comments: string[];
  rule: string;
  /** Their names, from state 1. */
  states: string[];
  finding: string;
}

export interface LifeRequest {
  kind:
    | "discard_edits"
    | "recover_edits"
    | "replace_file"
    | "accept_loss"
    | "file_to_save"
    | "picture_to_save"
    | "generation"
    | "rule"
    | "fill"
    | "read_clipboard"
    | "write_clipboard";
  text: string;
}

export interface LifeView {
  generation: Count;
  population: Count;
  pace: string;
  isMoving: boolean;
  position: string[];
  hasSelection: boolean;
  isPasting: boolean;
  switchedOn: string[];
  pen: number;
  message: Message;
  request?: LifeRequest;
  /** These two come only when they have changed. */
  facts?: LifeFacts;
  picture?: LifePicture;
}

/** Positions are dots of the picture. */
export interface LifeCalls {
  actions(): Action[];
  patterns(): { source: string; name: string; svg: string }[];
  formats(): { title: string; extension: string }[];
  setUp(width: number, height: number, density: number, isDark: boolean): void;
  perform(action: string): void;
  pause(): void;
  open(source: string): void;
  openText(text: string): void;
  openLink(fields: LinkFields, runs: boolean): void;
  paste(text: string): void;
  setPen(state: number): void;
  link(): LinkFields | undefined;
  answer(text: string): void;
  chooseAlternative(): void;
  press(tool: Tool, x: number, y: number): void;
  drag(x: number, y: number): void;
  release(): void;
  hover(x: number, y: number): void;
  leave(): void;
  zoom(steps: number, x: number, y: number): void;
}

export interface Sprite extends Point {
  size: number;
  symbol: string;
  fuse: number;
  isBomb: boolean;
  fill: string;
  ink: string;
}

/** Positions are squares, from the bottom left. */
export interface BoumView {
  width: number;
  height: number;
  sprites: Sprite[];
  freshFuse: number;
  blast: Point[];
  heat: number;
  threatened: Point[];
  selection: string;
  selectedBomb?: Point;
  rows: string[][];
  score: string;
  round: string;
  target: string;
  best: string;
  banner: string;
  summary: string;
  isWon: boolean;
  question: string;
  isAutoplaying: boolean;
  message: Message;
  request?: "settings" | "show_scores" | "show_help";
}

export interface BoumSettings {
  target: string;
  width: number;
  height: number;
  bombs: boolean;
  cascade: boolean;
  instant: boolean;
  keys: number;
}

export interface BoumCalls {
  actions(): Action[];
  help(): string;
  form(): {
    settings: BoumSettings;
    longestSide: number;
    keyChoices: string[];
    resumable: { path: string; label: string }[];
  };
  record(): string;
  scores(): { rows: string[][]; note: string };
  press(key: string): void;
  perform(action: string): void;
  swipe(dx: number, dy: number): void;
  tap(x: number, y: number): void;
  resume(path: string): void;
  start(settings: BoumSettings): void;
  open(path: string): void;
}

export type FileContents = Uint8Array<ArrayBuffer>;
export type Game = "life" | "boum";

/** Files in it are kept between visits. Any other that is written is a download. */
export const OWN_FOLDER = "damier/";

/** Where the engine finds itself. */
export interface Setting {
  /** The files that other tabs are using. */
  locked: string[];
  isViewer: boolean;
  /** In dots, when a pattern is fitted to the screen. */
  largestCell: number;
}

export type ToWorker =
  | { kind: "start"; files: Map<string, FileContents>; setting: Setting }
  | { kind: "language"; language: string }
  | { kind: "file"; path: string; contents: FileContents | undefined }
  | { kind: "call"; id: number; game: Game; method: string; args: unknown[] }
  | { kind: "shown"; game: Game };

export type FromWorker =
  | { kind: "result"; id: number; value: unknown }
  | { kind: "life"; view: LifeView }
  | { kind: "boum"; view: BoumView }
  | { kind: "file"; path: string; contents: FileContents | undefined }
  | { kind: "lock"; path: string; isHeld: boolean }
  | { kind: "busy"; bell: string }
  | { kind: "fetching" }
  | { kind: "failed"; cause: string };
