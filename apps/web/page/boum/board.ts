// Draws the board. A square is 100 units wide.

import type { BoardPicture, BoumView, Point, Sprite } from "../../shared/protocol.ts";
import { svg } from "../dom.ts";

const SQUARE = 100;
const TILE = { x: -45, y: -45, width: 90, height: 90, rx: 12 };
const RIM = 7;
/** The margin holds the numbers of the columns and rows, by which the keyboard selects a bomb. */
const MARGIN = 20;
const ANGLES = new Map(Object.entries({ right: 0, down: 90, left: 180, up: 270 }));

/** Its arms point to the squares that it clears, and the ring is what is left of its fuse. */
function bomb({ symbol, fuse, ink }: Sprite, freshFuse: number): SVGElement[] {
  const arms =
    (symbol === "X" ? "" : "M-16 0H16M0-16V16") +
    (symbol === "+" ? "" : "M-12-12 12 12M12-12-12 12");
  const segments = Array.from({ length: freshFuse }, (_, index) =>
    svg("circle", {
      r: 29,
      class: index < fuse ? "fuse" : "fuse burnt",
      pathLength: freshFuse,
      "stroke-dasharray": `0.78 ${freshFuse}`,
      transform: `rotate(${((index + 0.11) * 360) / freshFuse - 90})`,
    }),
  );
  const count = svg("text", { x: 34, y: 33, "font-size": 18, fill: ink }, String(fuse));
  return [svg("path", { d: arms, class: "arms", stroke: ink }), ...segments, count];
}

function number({ symbol, ink }: Sprite): SVGElement[] {
  return [svg("text", { fill: ink, "font-size": Math.min(42, 112 / symbol.length) }, symbol)];
}

/** A picture that is not of a game in play has no axes. */
export function drawBoard(board: SVGElement, view: BoardPicture & Partial<BoumView>): void {
  const hasAxes = view.round !== undefined;
  const [width, height] = [view.width * SQUARE, view.height * SQUARE];
  const place = ({ x, y }: Point): string =>
    `translate(${(x + 0.5) * SQUARE} ${height - (y + 0.5) * SQUARE})`;
  const mark = (square: Point, name: string, opacity = 1): SVGElement =>
    svg("rect", { ...TILE, class: name, opacity, transform: place(square) });
  const tile = (sprite: Sprite): SVGElement =>
    svg(
      "g",
      {
        transform: `${place(sprite)} scale(${sprite.size})`,
        class: sprite.isBomb ? "bomb" : "number",
      },
      svg("rect", { ...TILE, fill: sprite.fill }),
      ...(sprite.isBomb ? bomb(sprite, view.freshFuse) : number(sprite)),
    );
  const columns = [...Array(view.width).keys()];
  const rows = [...Array(view.height).keys()];
  const axis = (index: number, square: Point): SVGElement =>
    svg("text", { class: "axis", transform: place(square) }, String(index));
  const angle = ANGLES.get(view.selection ?? "");
  const arrow = svg("path", {
    class: "arrow",
    d: "M-30-60 30 0-30 60",
    transform: `translate(${width / 2} ${height / 2}) rotate(${angle ?? 0}) scale(${Math.min(width, height) / 400})`,
  });
  const edge = RIM + (hasAxes ? MARGIN : 0);
  board.setAttribute("viewBox", `${-edge} ${-RIM} ${width + 2 * edge} ${height + RIM + edge}`);
  board.replaceChildren(
    svg("rect", {
      class: "tray",
      x: -RIM,
      y: -RIM,
      width: width + 2 * RIM,
      height: height + 2 * RIM,
      rx: 20,
    }),
    ...(hasAxes ? columns.map((x) => axis(x, { x, y: -0.69 })) : []),
    ...(hasAxes ? rows.map((y) => axis(y, { x: -0.68, y })) : []),
    ...columns.flatMap((x) => rows.map((y) => mark({ x, y }, "square"))),
    ...view.sprites.map(tile),
    ...view.threatened.map((square) => mark(square, "threatened")),
    ...(view.blast ?? []).map((square) => mark(square, "blast", view.heat)),
    ...(view.selectedBomb ? [mark(view.selectedBomb, "selected")] : []),
    ...(angle === undefined ? [] : [arrow]),
  );
}

/** The square under a point of the screen. It may be off the board. */
export function squareAt(board: SVGElement, { x, y }: Point, rows: number): Point {
  const inside = new DOMPoint(x, y).matrixTransform(
    (board as SVGSVGElement).getScreenCTM()?.inverse(),
  );
  return { x: Math.floor(inside.x / SQUARE), y: rows - 1 - Math.floor(inside.y / SQUARE) };
}
