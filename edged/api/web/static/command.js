// The field in which a command is typed, and the buttons that answer a question.

import { clearReply, inTurn, isAskingForPin, post, say, showReply } from "./conversation.js";
import { $, h, show } from "./dom.js";
import { drawTurn } from "./turns.js";

const [form, words, dryRun, room] = ["#command", "#words", "#dry-run", "#room"].map((id) => $(id));

async function send(text) {
  say("", "Working on it…");
  showReply(await post("say", { text, room: room.value }));
}

/** It leaves an open question as it is. */
async function rehearse(text) {
  $("#rehearsal").replaceChildren(h("p.quiet", {}, "Working on it…"));
  try {
    const turn = await post("say", { text, room: room.value, dry_run: true });
    $("#rehearsal").replaceChildren(drawTurn({ ...turn, dry_run: true }));
  } catch (fault) {
    $("#rehearsal").replaceChildren(h("p.error", {}, fault.message));
  }
}

/** The rooms that this browser can say that it is in. Its choice is remembered. */
export function offerRooms(rooms) {
  const chosen = localStorage.getItem("room") ?? "";
  const names = new Set(["", ...rooms.map((each) => each.name), chosen]);
  show(room, [...names], (value) => new Option(value || "Box's room", value));
  room.value = chosen;
}

offerRooms([]);
room.onchange = () => localStorage.setItem("room", room.value);
dryRun.onchange = () => {
  $("#rehearsal").replaceChildren();
  clearReply();
};

form.onsubmit = async (event) => {
  event.preventDefault();
  const text = words.value.trim();
  if (!text) return;
  // After a dry run the words stay, ready to be sent in earnest.
  if (dryRun.checked) return inTurn(() => rehearse(text));
  const isPin = isAskingForPin();
  words.value = "";
  if (!(await inTurn(() => send(text))) && !isPin) words.value ||= text;
};

for (const button of $("#yes-or-no").children) {
  button.onclick = async () => {
    $("#yes-or-no").hidden = true; // A second click must not answer the next question.
    if (!(await inTurn(() => send(button.value)))) $("#yes-or-no").hidden = false;
    else if (isAskingForPin()) words.focus({ preventScroll: true });
  };
}
