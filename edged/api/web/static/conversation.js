// This tab's conversation: its requests go in order, and the last reply or open question shows.

import { request } from "./box.js";
import { $ } from "./dom.js";

const NOTICE_MS = 8_000;
const DOUBLE_TAP_MS = 600;
const LAPSED = "That question has lapsed, and was not answered. Make the request again.";

const [form, words, dryRun, answer, note] = ["#command", "#words", "#dry-run", "#answer", "#answer-note"].map((id) => $(id));

// Kept for the tab, so that a question is still open after a reload.
// Not randomUUID, which a page served over plain HTTP does not have.
export const conversation = (sessionStorage.conversation ??= crypto.getRandomValues(new Uint32Array(2)).join("-"));

/** The reply that asked it. The box, and not this page's clock, knows when it has lapsed. */
let question = JSON.parse(sessionStorage.question ?? "null");
let line = Promise.resolve();
let inLine = 0;
let unpinning, arming;

export function say(outcome, text) {
  answer.dataset.outcome = outcome;
  answer.replaceChildren(text);
  note.textContent = "";
}

/** Keep the form in view for a while, as what it says may be about a tile far below. */
export function pin() {
  form.dataset.pinned = "";
  clearTimeout(unpinning);
  unpinning = setTimeout(() => delete form.dataset.pinned, NOTICE_MS);
}

/** Show what the box is still asking, if anything, and nothing else. */
export const clearReply = () => say(question ? "question" : "", question?.reply ?? "");

/** It goes under an open question, as Yes must never stand without what it agrees to. */
export function warn(outcome, text) {
  clearReply();
  if (question) note.textContent = text;
  else say(outcome, text);
  pin();
}

/** While Dry run is ticked, nothing that is spoken or tapped may work a device. */
export function mayAct() {
  if (dryRun.checked) warn("refused", "Only typed words can be a dry run. Untick Dry run first.");
  return !dryRun.checked;
}

export function showReply(reply) {
  say(reply.partly && reply.outcome !== "question" ? "partly" : reply.outcome, reply.reply);
  expect(reply.awaits ? reply : null);
}

function expect(asked) {
  question = asked;
  sessionStorage.question = JSON.stringify(asked);
  const isPin = asked?.awaits === "pin";
  if (words.type === "password" && !isPin) words.value = ""; // Or half a PIN would be laid bare.
  words.type = isPin ? "password" : "text";
  words.inputMode = isPin ? "numeric" : "text";
  words.placeholder = isPin ? "PIN" : asked ? "Type your answer" : "Type a command";
  words.ariaLabel = isPin ? "PIN" : "Command";
  dryRun.disabled = isPin;
  if (isPin) dryRun.checked = false;
  form.toggleAttribute("data-asking", Boolean(asked));
  $("#yes-or-no").hidden = asked?.awaits !== "yes or no";
  // Yes may appear under the finger that tapped a door's tile, and a double tap is no consent.
  const yes = $("#yes-or-no [value=yes]");
  yes.disabled = true;
  clearTimeout(arming);
  arming = setTimeout(() => (yes.disabled = false), DOUBLE_TAP_MS);
}

export const isAskingForPin = () => question?.awaits === "pin";

/** Run `work` once the requests before it are over. Gives false if it failed. */
export function inTurn(work) {
  const count = (change) => {
    inLine += change;
    form.ariaBusy = inLine > 0;
    $("#waiting").textContent = inLine > 1 ? `${inLine - 1} more waiting` : "";
  };
  const failed = (fault) => {
    warn("failed", fault.message);
    return false;
  };
  count(+1);
  return (line = line.then(work).then(() => true, failed).finally(() => count(-1)));
}

export async function post(path, body) {
  if (!body.dry_run) form.dispatchEvent(new Event("request"));
  return (await request("POST", path, { conversation, ...body })).json();
}

export async function checkQuestion() {
  const asked = question;
  if (!asked || inLine) return;
  const { awaits } = await request("GET", `question?${new URLSearchParams({ conversation })}`)
    .then((response) => response.json())
    .catch(() => asked); // The status line tells of a box that is away.
  if (awaits || question !== asked || inLine) return;
  expect(null);
  say("lapsed", asked.reply);
  note.textContent = LAPSED;
  pin();
}

if (question) showReply(question);
