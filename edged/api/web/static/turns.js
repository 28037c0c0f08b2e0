// Shows a card for each turn: what was heard, understood, sent and confirmed, and its timings.

import { $, h, show } from "./dom.js";

const OUTCOMES = {
  done: "Done",
  partly: "Partly done",
  sent: "Sent",
  answered: "Answered",
  question: "Asked",
  refused: "Refused",
  failed: "Failed",
  dry: "Dry run",
};
const SOURCES = { voice: "spoken", browser: "spoken in a browser", web: "typed", mqtt: "MQTT", call: "MQTT", wyoming: "satellite" };
const TAP = "(a tap)";
const DELIVERIES = { confirmed: "confirmed", "under way": "under way", silent: "no answer", failed: "failed" };

export function showTurns(turns) {
  show($("#turns"), [...turns].reverse(), (turn) => h("li", {}, drawTurn(turn)));
}

/** "Done" is only for a turn of which every part was served, and every command confirmed. */
function badgeOf({ outcome, partly, commands }) {
  const fates = commands.map((command) => command.delivery);
  if (outcome === "question") return outcome;
  if (partly || (outcome === "done" && fates.some((fate) => fate === "silent" || fate === "failed"))) return "partly";
  return outcome === "done" && fates.includes("under way") ? "sent" : outcome;
}

export function drawTurn(turn) {
  const dry = turn.dry_run;
  const badge = dry ? "dry" : badgeOf(turn);
  const step = (label, ...content) => [h("dt", {}, label), h("dd", {}, ...content)];
  return h(
    "article.turn.card",
    { "data-outcome": badge },
    h(
      "div.top",
      {},
      h("h3", {}, turn.heard === TAP ? "Tapped a tile" : turn.heard || "Direct commands"),
      h("span.badge", {}, OUTCOMES[badge]),
    ),
    h("p.quiet", {}, dry ? "Nothing was sent or saved" : origin(turn)),
    h(
      "dl",
      {},
      turn.calls.length && step("Understood", turn.calls.map(drawCall)),
      turn.commands.length && step(dry ? "Would send" : "Sent", turn.commands.map(drawCommand)),
      turn.reply && step(dry ? "Would say" : "Said", turn.reply),
      turn.after_yes?.length && step("After a yes", turn.after_yes.map(drawCommand)),
      turn.why && step("Why", turn.why),
    ),
    drawTimings(turn.timings_ms),
  );
}

function origin({ at, source, heard, user, room }) {
  const when = new Date(at);
  const day = when.toDateString() === new Date().toDateString() ? {} : { dateStyle: "medium" };
  const time = when.toLocaleString([], { ...day, timeStyle: "short" });
  return [time, heard !== TAP && (SOURCES[source] ?? source), user, room].filter(Boolean).join(" · ");
}

function drawCall(call) {
  const slots = Object.entries(call).map(([slot, value], index) =>
    h("span.slot", {}, h(index ? "i" : "b", {}, slot), value !== "any" && ` ${[value].flat().join(", ")}`),
  );
  return h("div.call", {}, slots);
}

function drawCommand({ device, property, value, delivery }) {
  const shown = typeof value === "string" ? value : (value?.hex ?? JSON.stringify(value));
  return h(
    "div.command",
    {},
    h("span", {}, `${device} `, h("code", {}, `${property} ${shown}`)),
    delivery && h("span.delivery", { "data-delivery": delivery }, DELIVERIES[delivery]),
  );
}

function drawTimings(timings) {
  const stages = Object.entries(timings);
  if (!stages.length) return null;
  const time = (ms) => (ms < 1000 ? `${ms < 1 ? "<1" : Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);
  const part = ([stage, ms]) => h("span", { "data-stage": stage, style: { flexGrow: ms * 10 } });
  const key = ([stage, ms]) => h("span", { "data-stage": stage }, `${stage} ${time(ms)}`);
  return h(
    "div.timings",
    {},
    h("div.bar", { "aria-hidden": "true" }, stages.map(part)),
    h("p.legend", {}, stages.map(key)),
  );
}
