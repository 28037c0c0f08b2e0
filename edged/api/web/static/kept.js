// Shows a row for each timer, rule, list and memory, with a button that removes it.

import { request } from "./box.js";
import { $, ask, h, icon, show } from "./dom.js";

/** When each running timer ends, by this page's own clock, which may differ from the box's. */
const endings = new Map();

export function showKept(kept) {
  endings.clear();
  for (const [name, { rows, more }] of Object.entries(kept)) {
    const section = document.getElementById(name);
    const still = rows.map(({ left_s, ...row }) => {
      if (left_s !== undefined) endings.set(row.id, performance.now() + left_s * 1000);
      return { ...row, counting: left_s !== undefined };
    });
    show($("ul", section), still, (row) => drawRow(row, section));
    const all = $(".more", section).dataset.all;
    $(".more", section).textContent = more ? `${more} older ones are not shown.${all ? ` Run: ${all}` : ""}` : "";
  }
  countDown();
}

function drawRow(row, section) {
  const button = h(
    "button.remove",
    { id: `remove ${row.id}`, "aria-label": `Remove ${row.text}`, onclick: () => remove(row, section) },
    icon("remove"),
  );
  return h(
    "li",
    {},
    h(
      "div.row",
      {},
      h(
        "span.words",
        {},
        h(row.items ? "b" : "span", {}, row.text),
        row.note && h(row.warning ? "small.warning" : "small", {}, row.note),
        row.items?.length === 0 && h("small", {}, "Empty"),
      ),
      row.counting && h("span.countdown", { role: "timer", "data-id": row.id }),
      button,
    ),
    row.items && h("ul", {}, row.items.map((item) => drawRow(item, section))),
  );
}

function remove(row, section) {
  const also = row.file ? `, and its file ${row.file}` : row.items?.length ? ", and everything on it" : "";
  const dialog = $("#remover");
  $("#remover-about").textContent = row.text + also;
  ask(dialog, async () => {
    await request("DELETE", `kept/${encodeURIComponent(row.id)}`);
    dialog.close();
    section.focus({ preventScroll: true }); // The button that had the focus is about to go.
  });
}

function countDown() {
  for (const element of document.querySelectorAll(".countdown")) {
    const left = Math.max(0, Math.ceil((endings.get(element.dataset.id) - performance.now()) / 1000));
    const [hours, minutes, seconds] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
    const padded = (number) => String(number).padStart(2, "0");
    element.textContent = `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
  }
}

setInterval(countDown, 500);
