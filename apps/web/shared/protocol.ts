// What passes between the page and the worker. bridge/ makes these objects.

export interface Point {
  x: number;
  y: number;
}

export interface Action {
  name: string;
  menu: string;
  label: string;
  /** The keys are spelled as in the bindings, such as `Ctrl+Z`. */
  keys: string[];
  keyLabels: string[];
}

export interface Message {
  text: string;
  isTrouble: boolean;
}

/** src/play/form.hpp explains forms and their fields. */
export interface FormField {
  kind: "text" | "lines" | "number" | "choice" | "file_to_open" | "file_to_save";
  label: string;
  value: string;
  options: { value: string; label: string }[];
  hint: string;
  button: string;
  usualStem: string;
}

export interface Form {
  name: string;
  title: string;
  text: string;
  fields: FormField[];
  buttons: { name: string; label: string }[];
}

/** It says why an answer was refused, and which field to go back to. */
export interface Refusal {
  complaint: string;
  focus: number;
}

export interface FormCalls {
  submit(form: string, button: string, values: string[]): Refusal | undefined;
  dismiss(form: string): void;
}

export type Tool = "draw" | "non_viable" | "select" | "pan" | "secondary";
export type LinkFields = [string, string][];

/** The fields open a world at generation `start`, and are empty if it is too large for a link. */
export interface WorldLink {
  fields: LinkFields;
  start: string;
  goal: string;
  runs: boolean;
}

export interface WorldReport {
  link: WorldLink;
  /** The player has opened another world, or has kept their edits rather than follow a link. */
  cause: "changed" | "opened" | "declined";
}

export interface Progress {
  title: string;
  /** It goes from 0 to 1. */
  done: number;
}

export interface Count {
  shown: string;
  brief: string;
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
  /** The states are named from state 1 on. */
  states: string[];
  finding: string;
}

export type LifeRequest =
  | { kind: "ask"; form: Form }
  | { kind: "read_clipboard" }
  | { kind: "write_clipboard"; text: string };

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
  /** These three come only when they have changed. */
  world?: WorldReport;
  facts?: LifeFacts;
  picture?: LifePicture;
}

/** Positions are dots of the picture. */
export interface LifeCalls extends FormCalls {
  actions(): Action[];
  patterns(): { source: string; name: string; svg: string }[];
  setUp(width: number, height: number, density: number, isDark: boolean): void;
  perform(action: string): void;
  pause(): void;
  open(source: string): void;
  openLink(fields: LinkFields, runs: boolean): void;
  paste(text: string): void;
  setPen(state: number): void;
  link(): WorldLink | undefined;
  /** Both act on the recovery copy that is lent with the call. */
  recover(): boolean;
  offerRecovery(): Form | undefined;
  flush(): void;
  askForNewWorld(): Form;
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
export interface BoardPicture {
  width: number;
  height: number;
  sprites: Sprite[];
  freshFuse: number;
  threatened: Point[];
}

export interface BoumView extends BoardPicture {
  blast: Point[];
  heat: number;
  selection: string;
  selectedBomb?: Point;
  rows: string[][];
  score: string;
  round: string;
  target: string;
  best: string;
  bestScore: string;
  banner: string;
  summary: string;
  isWon: boolean;
  /** It has no title while it only asks to play the selection. */
  question?: Form;
  isAutoplaying: boolean;
  awaitsSolver: boolean;
  message: Message;
  form?: Form;
  request?: "show_scores" | "show_help";
}

export interface BoumCalls extends FormCalls {
  actions(): Action[];
  /** It comes before any other call. With no path, or a bad one, it starts a new game. */
  begin(path: string): void;
  /** Starts a link's game. It answers with a complaint, which is empty if all went well. */
  follow(seed: string, target: string, size: string, hasBombs: boolean, merge: string): string;
  /** Where `isChange` is set, the second board is what becomes of the first. */
  rules(): { text: string; boards: BoardPicture[]; isChange: boolean }[];
  /** The complaint is empty if the weights have come. */
  endDownload(complaint: string): void;
  record(): string;
  scores(): { rows: string[][]; note: string };
  press(key: string): void;
  perform(action: string): void;
  swipe(dx: number, dy: number): void;
  tap(x: number, y: number): void;
  open(path: string): void;
}

export type FileContents = Uint8Array<ArrayBuffer>;
export type Game = "life" | "boum";

/** Files in it are kept between visits. Any other that is written is a download. */
export const OWN_FOLDER = "damier/";

/** Where the engine finds itself. */
export interface Setting {
  isViewer: boolean;
  /** The player has fingers rather than keys. */
  isTouched: boolean;
  /** A pattern that is fitted to the screen has at most this many dots a cell. */
  largestCell: number;
}

export type ToWorker =
  | { kind: "start"; files: Map<string, FileContents>; setting: Setting; engine?: FileContents }
  | { kind: "language"; language: string }
  | { kind: "file"; path: string; contents: FileContents | undefined }
  | { kind: "call"; id: number; game: Game; method: string; args: unknown[]; lent?: string }
  | { kind: "bell"; url: string }
  | { kind: "reserve"; path: string }
  | { kind: "weights"; name: string; contents: FileContents }
  | { kind: "shown"; game: Game };

export type FromWorker =
  | { kind: "result"; id: number; value: unknown }
  | { kind: "life"; view: LifeView }
  | { kind: "boum"; view: BoumView }
  | { kind: "file"; path: string; contents: FileContents | undefined }
  | { kind: "in use" | "given back"; path: string }
  | { kind: "unwritten"; isSo: boolean }
  | { kind: "progress"; progress: Progress | undefined }
  | { kind: "busy" }
  | { kind: "needs weights"; name: string }
  | { kind: "failed"; cause: string };
