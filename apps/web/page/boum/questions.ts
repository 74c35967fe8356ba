// Boum's best results and its help.

import type { BoumCalls } from "../../shared/protocol.ts";
import { tr } from "../../shared/translate.ts";
import { dialog, hint, pickAction } from "../dialogs.ts";
import { html, table } from "../dom.ts";
import type { Remote } from "../engine.ts";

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
