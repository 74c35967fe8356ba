// Boum's best results and its help.

import { ArrowRight } from "lucide";
import type { BoardPicture, BoumCalls } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import { dialog, hint, pickAction } from "../dialogs.ts";
import { html, icon, svg, table } from "../dom.ts";
import type { Remote } from "../engine.ts";
import { isTouched } from "../screen.ts";
import { drawBoard } from "./board.ts";

export async function showScores(boum: Remote<BoumCalls>): Promise<void> {
  const { rows, note } = await boum.scores();
  const scores = html("div", { class: "scores", tabindex: 0 }, table(rows.slice(1), rows[0]));
  // A narrow screen shows each result as a card, with a heading over each figure.
  for (const cell of scores.querySelectorAll("td"))
    cell.dataset.heading = rows[0]?.[cell.cellIndex];
  await dialog(tr("Best results"), [scores, hint(note)]);
}

function example(board: BoardPicture): SVGElement {
  const picture = svg("svg", { class: "tiles", "aria-hidden": "true" });
  picture.style.setProperty("--columns", String(board.width));
  drawBoard(picture, board);
  return picture;
}

export async function showRules(boum: Remote<BoumCalls>): Promise<void> {
  const figures = (await boum.rules()).map(({ text, boards, isChange }) => {
    const pictures = boards.map(example);
    if (isChange) pictures.splice(1, 0, icon(ArrowRight));
    return html("figure", {}, html("div", {}, ...pictures), html("figcaption", {}, text));
  });
  const controls = isTouched
    ? tr("Swipe to slide. Tap a bomb to see its blast, and tap it again to set it off.")
    : tr("The arrows or a drag slide. Click a bomb to see its blast, and again to set it off.");
  const rules = html("div", { class: "rules" }, ...figures, html("p", {}, controls));
  const actions = isTouched ? [] : (await boum.actions()).filter(({ name }) => name !== "help");
  const name = await pickAction(isTouched ? tr("Rules") : tr("Rules and keys"), rules, actions);
  if (name) boum.perform(name);
}
