// The field in which a command is typed, and the buttons that answer a question.

import { inTurn, isAskingForPin, post, say, showReply } from "./conversation.js";
import { $, h } from "./dom.js";
import { drawTurn } from "./turns.js";

const [form, words, dryRun] = ["#command", "#words", "#dry-run"].map((id) => $(id));

async function send(text) {
  say("", "Working on it…");
  showReply(await post("say", { text }));
}

/** It leaves an open question as it is. */
async function rehearse(text) {
  $("#rehearsal").replaceChildren(h("p.quiet", {}, "Working on it…"));
  try {
    const turn = await post("say", { text, dry_run: true });
    $("#rehearsal").replaceChildren(drawTurn({ ...turn, dry_run: true }));
  } catch (fault) {
    $("#rehearsal").replaceChildren(h("p.error", {}, fault.message));
  }
}

dryRun.onchange = () => $("#rehearsal").replaceChildren();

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
