// Elements are made here, from text nodes alone, so that nothing in a file or a link becomes markup.

import { createElement, type IconNode } from "lucide";

type Attributes = Record<string, string | number | boolean>;
export type Child = Node | string;

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children);
  return made;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(shape: IconNode): SVGElement {
  return createElement(shape, { "aria-hidden": "true", class: "icon" });
}

/** With the class `bare`, or `roomy` on a narrow screen, only its icon shows. */
export function button(
  label: string,
  shape: IconNode | undefined,
  act: () => unknown,
  classes = "",
): HTMLButtonElement {
  const made = html("button", { type: "button", class: classes, title: shape ? label : false });
  made.append(...(shape ? [icon(shape)] : []), html("span", {}, label));
  made.addEventListener("click", act);
  return made;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function choice(options: [value: string, label: string][], chosen = ""): HTMLSelectElement {
  const items = options.map(([value, label]) =>
    html("option", { value, selected: value === chosen }, label),
  );
  return html("select", {}, ...items);
}

export function table(rows: Child[][], headings: string[] = []): HTMLTableElement {
  const head = html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)));
  const body = rows.map((row) => html("tr", {}, ...row.map((cell) => html("td", {}, cell))));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...body));
}

/** A screen reader would repeat text that was set again, and a selection in it would be lost. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A figure under its name. */
export function readout(label: string, id: string): { box: HTMLElement; value: HTMLElement } {
  const value = html("dd", { id });
  return { box: html("div", {}, html("dt", {}, label), value), value };
}
