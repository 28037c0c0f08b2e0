// Suggests landmarks from a photo. A tick adds one to the form's own field, which Save stores.

import { Refused, request } from "./box.js";
import { $, h } from "./dom.js";

const POLL_MS = 2_000;

const editor = $("#editor");
const near = $("form", editor).elements.near;
const chooser = h("input", { type: "file", accept: "image/*", hidden: true, onchange: chosen });
const button = h("button", { type: "button" });
const note = h("p.quiet", { role: "status" });
const ticks = h("div.ticks", { role: "group", "aria-label": "Suggested landmarks" });
const panel = h("div", { id: "photo" }, chooser, button, note, ticks);
near.closest("label").after(panel);
near.addEventListener("input", matchTicks);

let opening; // Aborted as the form opens again, so that no answer lands on another device.
let status;

export function offerPhoto() {
  opening?.abort();
  opening = new AbortController();
  ticks.replaceChildren();
  button.textContent = "Suggest from a photo";
  work("", async () => {});
}

/** `task` may give the note to show after it. */
async function work(doing, task) {
  const { signal } = opening;
  note.className = "quiet";
  note.textContent = doing;
  button.onclick = null; // Disabling it would lose the keyboard's place.
  button.ariaDisabled = true;
  let outcome, fault;
  try {
    outcome = await task(signal);
  } catch (error) {
    fault = error;
  }
  try {
    await readStatus(signal);
  } catch (error) {
    fault ??= error;
  }
  if (signal.aborted) return;
  const absent = status?.models === "absent";
  const about = absent
    ? `To suggest landmarks from a photo, the box needs ${status.download_mb} MB from Hugging Face, once.`
    : status && `Show the device in its place. Up to ${status.max_mb} MB. The photo is not kept.`;
  button.textContent = absent ? "Download the photo models" : "Suggest from a photo";
  button.onclick = absent ? download : () => chooser.click();
  button.ariaDisabled = false;
  note.className = fault ? "error" : "quiet";
  note.textContent = fault?.message ?? outcome ?? about;
}

async function readStatus(signal) {
  for (;;) {
    status = await (await request("GET", "photo", undefined, signal)).json();
    if (status.models !== "downloading") return;
    note.textContent = "Downloading. You can close this form meanwhile.";
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  }
}

function download() {
  work("Downloading. You can close this form meanwhile.", async (signal) => {
    // A browser stops waiting after some minutes, but the box goes on.
    await request("PUT", "photo/models", undefined, signal).catch((fault) => {
      if (fault instanceof Refused && fault.status !== 429) throw fault;
    });
  });
}

function chosen() {
  const [file] = chooser.files;
  if (!file) return;
  chooser.value = "";
  ticks.replaceChildren();
  work("Looking at the photo. This can take half a minute.", async (signal) => {
    if (file.size > status?.max_mb * 1e6) {
      throw new Error(`That file is over ${status.max_mb} MB. Send a smaller photo.`);
    }
    // The box goes by what is in the file, and some browsers have no type for HEIC.
    const photo = file.slice(0, file.size, "image/*");
    const { landmarks } = await (await request("POST", "photo", photo, signal)).json();
    ticks.replaceChildren(...landmarks.map(drawTick));
    matchTicks();
    return landmarks.length
      ? "Tick what the device is next to, then save."
      : "The box recognised no landmark. Stand further back, or type one above.";
  });
}

const listed = () => near.value.split(",").map((name) => name.trim()).filter(Boolean);
const same = (a, b) => a.toLowerCase() === b.toLowerCase();

function drawTick(landmark) {
  const onchange = ({ target }) => {
    const others = listed().filter((name) => !same(name, landmark));
    near.value = (target.checked ? [...others, landmark] : others).join(", ");
  };
  return h("label.check", {}, h("input", { type: "checkbox", value: landmark, onchange }), landmark);
}

function matchTicks() {
  for (const tick of ticks.querySelectorAll("input")) {
    tick.checked = listed().some((name) => same(name, tick.value));
  }
}
