// The field in which a command is typed.

import { request } from "./box.js";
import { $, h } from "./dom.js";
import { drawTurn } from "./turns.js";

const QUESTION_MS = 60_000;

const [form, words, dryRun, answer] = ["#command", "#words", "#dry-run", "#answer"].map((id) => $(id));
// Kept for the tab, so that a question is still open after a reload.
// Not randomUUID, which a page served over plain HTTP does not have.
const conversation = (sessionStorage.conversation ??= crypto.getRandomValues(new Uint32Array(2)).join("-"));

function say(outcome, text) {
  answer.dataset.outcome = outcome;
  answer.replaceChildren(text);
}

function expectPin(expected) {
  words.type = expected ? "password" : "text";
  words.inputMode = expected ? "numeric" : "text";
  words.placeholder = expected ? "PIN" : "Type a command";
  dryRun.disabled = expected;
  if (expected) dryRun.checked = false;
  sessionStorage.pinAskedAt = expected ? Date.now() : 0;
}

function expectPinAgain() {
  if (Date.now() - sessionStorage.pinAskedAt < QUESTION_MS) expectPin(true);
}

async function send(text, dry_run) {
  const response = await request("POST", "say", { text, conversation, dry_run });
  const turn = await response.json();
  if (dry_run) {
    $("#rehearsal").replaceChildren(drawTurn({ ...turn, dry_run }));
    say("", h("span.unseen", {}, `It would say: ${turn.reply}`));
  } else {
    say(turn.outcome, turn.reply);
    expectPin(turn.secret);
  }
}

expectPinAgain();
dryRun.onchange = () => $("#rehearsal").replaceChildren();

form.onsubmit = async (event) => {
  event.preventDefault();
  const text = words.value.trim();
  if (!text || form.ariaBusy === "true") return;
  const isPin = words.type === "password";
  // After a dry run the words stay, ready to be sent in earnest.
  if (!dryRun.checked) words.value = "";
  form.ariaBusy = "true";
  say("", "Working on it…");
  try {
    await send(text, dryRun.checked);
  } catch (fault) {
    say("failed", fault.message);
    if (!isPin) words.value ||= text;
  } finally {
    form.ariaBusy = "false";
  }
};
