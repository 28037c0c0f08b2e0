// The form that shows a device's last day, and corrects its names, room, kind and landmarks.

import { request } from "./box.js";
import { showLastDay } from "./chart.js";
import { $, ask, h } from "./dom.js";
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

export function edit(device) {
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

  let despite_clash;
  const allowClash = (allowed) => {
    despite_clash = allowed;
    $("#editor-save").textContent = allowed ? "Save anyway" : "Save";
  };
  allowClash(false);
  editor.oninput = () => {
    if (despite_clash) $(".error", editor).textContent = "";
    allowClash(false);
  };
  const save = (changes) =>
    request("POST", "correct", { device: device.id, despite_clash, ...changes }).catch((fault) => {
      allowClash(fault.status === 409);
      throw fault;
    });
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
  editor.onclose = () => {
    const opener = document.getElementById(`details ${device.id}`);
    opener?.focus({ preventScroll: true });
    opener?.closest(".tile").scrollIntoView({ block: "nearest" });
  };
}
