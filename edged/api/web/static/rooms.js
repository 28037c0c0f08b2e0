// Shows a tile for each device, which opens the form that corrects it.

import { request } from "./box.js";
import { showLastDay } from "./chart.js";
import { $, ask, h, icon, show } from "./dom.js";
import { offerPhoto } from "./photo.js";

const KINDS = {
  light: "Light",
  switch: "Switch or plug",
  fan: "Fan",
  cover: "Blind or curtain",
  garage: "Garage door or gate",
  valve: "Valve",
  lock: "Lock",
  climate: "Thermostat",
  tv: "TV",
  speaker: "Speaker",
  vacuum: "Vacuum",
  humidifier: "Humidifier",
  purifier: "Air purifier",
  appliance: "Appliance",
  sensor: "Sensor",
  scene: "Scene",
  weather: "Weather station",
};
const LISTS = ["near", "names"];

const editor = $("#editor");
const fields = $("form", editor).elements;
fields.kind.append(...Object.entries(KINDS).map(([value, text]) => h("option", { value }, text)));

export function showRooms(rooms) {
  const names = rooms.map((room) => room.name);
  const focused = $("#room-list :focus")?.id;
  show($("#room-names"), names.filter(Boolean), (value) => h("option", { value }));
  show($("#room-list"), names, (name) =>
    h("section.room", {}, h("h3", {}, name || "No room yet"), h("ul", {})),
  );
  rooms.forEach((room, index) => show($("ul", $("#room-list").children[index]), room.devices, drawTile));
  document.getElementById(focused)?.focus({ preventScroll: true }); // It may have changed rooms.
}

function drawTile(device) {
  const notes = [
    device.group && "group",
    device.hidden && "hidden",
    device.near.length && `by the ${device.near.join(", ")}`,
    ...device.names.map((name) => `“${name}”`),
  ].filter(Boolean);
  // A line breaks between facts, not within one.
  const facts = device.state.match(/[^·]+·?/g)?.flatMap((fact) => [h("span", {}, fact.trim()), " "]);
  return h(
    "li",
    {},
    h(
      "button.tile",
      {
        id: `device ${device.id}`,
        "aria-haspopup": "dialog",
        "data-kind": device.kind,
        "data-active": device.active,
        "data-color": device.color,
        "data-offline": device.offline,
        onclick: () => edit(device),
      },
      h("span.icon", {}, icon(device.kind)),
      h(
        "span.words",
        {},
        h("b", {}, device.name),
        h("span.state", {}, facts),
        notes.length && h("small", {}, notes.join(" · ")),
      ),
    ),
  );
}

function edit(device) {
  const editable = ["name", "room", "kind", ...LISTS];
  const before = Object.fromEntries(editable.map((key) => [key, [device[key]].flat().join(", ")]));
  for (const key of editable) fields[key].value = before[key];
  fields.kind.disabled = device.guarded;
  $("#editor-guarded").hidden = !device.guarded;
  $("#editor-reset").hidden = !device.corrected;
  $("#editor-title").textContent = device.name;
  const aliases = device.aliases.length && `also answers to ${device.aliases.join(", ")}`;
  $("#editor-about").textContent = [device.product, device.id, aliases].filter(Boolean).join(" · ");
  showLastDay(device);
  offerPhoto();

  const save = (changes) => request("POST", "correct", { device: device.id, ...changes });
  const valueOf = (key) => (LISTS.includes(key) ? fields[key].value.split(",") : fields[key].value);
  const attempt = ask(editor, () => {
    const changed = editable.filter((key) => fields[key].value !== before[key]);
    if (changed.includes("room")) changed.push("near"); // A move would otherwise drop them.
    const shown = { near: device.near, names: device.names }; // Others may have changed them since.
    return save({ shown, ...Object.fromEntries(changed.map((key) => [key, valueOf(key)])) });
  });
  $("#editor-reset").onclick = () =>
    attempt(() => save({ name: "", room: "", kind: null, near: [], names: [] }));
  // The tile that opened the form may have been drawn again since.
  editor.onclose = () => document.getElementById(`device ${device.id}`)?.focus();
}
