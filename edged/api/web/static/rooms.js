// Shows a tile for each device, which switches and dims it, and opens the form that corrects it.

import { inTurn, mayAct, pin, post, showReply } from "./conversation.js";
import { $, h, icon, show } from "./dom.js";
import { edit } from "./editor.js";

const TAPS = { on: "Turn on", off: "Turn off", open: "Open", close: "Close", lock: "Lock", unlock: "Unlock", start: "Start" };
const SETTLE_MS = 250;

let latest = [];
/** The devices whose sliders are in use, as they were drawn: drawing one again would end the drag. */
const held = new Map();
const tapped = new Set();

export function showRooms(rooms) {
  latest = rooms;
  const names = rooms.map((room) => room.name);
  const focused = $("#room-list :focus");
  const wasAt = focused && placeOf(focused);
  show($("#room-names"), names.filter(Boolean), (value) => h("option", { value }));
  show($("#room-list"), names, (name) =>
    h("section.room", {}, h("h3", {}, name || "No room yet"), h("ul", {})),
  );
  rooms.forEach((room, index) => {
    const devices = room.devices.map((device) => held.get(device.id) ?? { ...device, busy: tapped.has(device.id) });
    show($("ul", $("#room-list").children[index]), devices, drawTile);
  });
  const again = document.getElementById(focused?.id);
  again?.focus({ preventScroll: true });
  if (again && placeOf(again) !== wasAt) again.closest(".tile").scrollIntoView({ block: "nearest" });
}

/** A new name can also move a tile, within its room. */
const placeOf = (control) => `${$("h3", control.closest(".room")).textContent} ${$("b", control.closest(".tile")).textContent}`;

function drawTile(device) {
  const notes = [
    device.group && "group",
    device.hidden && "hidden",
    device.where,
    ...device.names.map((name) => `“${name}”`),
  ].filter(Boolean);
  // A line breaks between facts, not within one.
  const facts = device.state.match(/[^·]+·?/g)?.flatMap((fact) => [h("span", {}, fact.trim()), " "]);
  const opener = { "aria-haspopup": "dialog", onclick: () => edit(device) };
  return h(
    "li.tile",
    {
      "data-kind": device.kind,
      "data-active": device.active,
      "data-color": device.color,
      "data-offline": device.offline,
      "aria-busy": device.busy,
    },
    h(
      "button.face",
      { id: `device ${device.id}`, ...(device.tap ? { title: TAPS[device.tap], onclick: () => tap(device) } : opener) },
      h("span.icon", {}, icon(device.kind)),
      h(
        "span.words",
        {},
        h("b", {}, device.name),
        h("span.state", {}, facts),
        notes.length && h("small", {}, notes.join(" · ")),
      ),
    ),
    device.brightness_pct !== null && drawDimmer(device),
    h("button.details", { id: `details ${device.id}`, "aria-label": `Details of ${device.name}`, title: "History, names and room", ...opener }, icon("more")),
  );
}

async function send(device, fields) {
  const reply = await post("tap", { device: device.id, ...fields });
  const isAmiss = reply.outcome !== "done" || reply.partly;
  // The tile shows a success, and a new line above would move it from under the finger.
  if (isAmiss || $("#answer").textContent) showReply(reply);
  if (isAmiss) pin();
}

async function tap(device) {
  if (tapped.has(device.id) || !mayAct()) return;
  tapped.add(device.id);
  showRooms(latest);
  await inTurn(() => send(device, { verb: device.tap }));
  tapped.delete(device.id);
  showRooms(latest);
}

function drawDimmer(device) {
  let settling, moves = 0;
  const hold = () => {
    moves += 1;
    held.set(device.id, device);
  };
  const release = () => {
    held.delete(device.id);
    showRooms(latest);
    slider.value = device.brightness_pct; // If the tile was not drawn again, the light did not obey.
  };
  const settle = () => {
    clearTimeout(settling);
    settling = setTimeout(async () => {
      const [sent, brightness_pct] = [moves, slider.valueAsNumber];
      if (brightness_pct !== wanted && mayAct()) await inTurn(() => send(device, { verb: "set", brightness_pct }));
      wanted = brightness_pct;
      if (moves !== sent) return;
      release();
      wanted = device.brightness_pct;
    }, SETTLE_MS);
  };
  let wanted = device.brightness_pct;
  const slider = h("input.dimmer", {
    id: `dimmer ${device.id}`,
    type: "range",
    "aria-label": `Brightness of ${device.name}`,
    onpointerdown: hold,
    oninput: hold,
    onpointerup: settle,
    onchange: settle,
    // The finger was scrolling the page.
    onpointercancel: () => {
      slider.value = wanted;
      settle();
    },
  });
  slider.value = wanted;
  return slider;
}
