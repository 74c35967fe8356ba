// The dialogs of Boum.

import type { BoumCalls } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import { dialog, hint, pickAction, submit } from "../dialogs.ts";
import { choice, field, html, table } from "../dom.ts";
import type { Remote } from "../engine.ts";

export async function askForNewGame(boum: Remote<BoumCalls>): Promise<void> {
  const { settings, longestSide, keyChoices, resumable } = await boum.form();
  const count = (value: number | string, max: number): HTMLInputElement =>
    html("input", { type: "number", min: 1, max, value, required: true });
  const either = (no: string, yes: string, chosen: boolean): HTMLSelectElement =>
    choice(Object.entries({ no, yes }), chosen ? "yes" : "no");
  const target = count(settings.target, 2 ** 62);
  const width = count(settings.width, longestSide);
  const height = count(settings.height, longestSide);
  const bombs = either(tr("no"), tr("yes"), settings.bombs);
  const cascade = either(tr("once"), tr("cascade"), settings.cascade);
  const instant = either(tr("confirm each"), tr("one key a move"), settings.instant);
  const keys = choice(Object.entries(keyChoices), String(settings.keys));
  const earlier = choice(resumable.map(({ path, label }) => [path, label]));
  const row = (...fields: HTMLElement[]): HTMLElement => html("div", { class: "row" }, ...fields);
  const content = [
    row(field(tr("Target"), target), field(tr("Width"), width), field(tr("Height"), height)),
    row(field(tr("Bombs"), bombs), field(tr("Merging"), cascade)),
    row(field(tr("Slides"), instant), field(tr("Keys"), keys)),
  ];
  const buttons = [submit(tr("Start"), "start", "primary")];
  if (resumable.length > 0) {
    content.push(field(tr("Unfinished"), earlier));
    buttons.push(submit(tr("Resume"), "resume"));
  }
  const answer = await dialog(tr("New game"), content, buttons);
  if (answer === "resume") boum.resume(earlier.value);
  if (answer !== "start") return;
  boum.start({
    target: target.value,
    width: width.valueAsNumber,
    height: height.valueAsNumber,
    bombs: bombs.value === "yes",
    cascade: cascade.value === "yes",
    instant: instant.value === "yes",
    keys: Number(keys.value),
  });
}

export async function showScores(boum: Remote<BoumCalls>): Promise<void> {
  const { rows, note } = await boum.scores();
  const scores = html("div", { class: "scores", tabindex: 0 }, table(rows.slice(1), rows[0]));
  await dialog(tr("Best results"), [scores, hint(note)]);
}

export async function showRules(boum: Remote<BoumCalls>): Promise<void> {
  const actions = (await boum.actions()).filter(({ name }) => name !== "help");
  const name = await pickAction(tr("Rules and keys"), await boum.help(), actions);
  if (name) boum.perform(name);
}
