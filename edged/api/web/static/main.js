// Joins the box's updates to the parts of the page that show them.

import { follow, Refused } from "./box.js";
import { offerRooms } from "./command.js";
import { checkQuestion } from "./conversation.js";
import { $, ask } from "./dom.js";
import { showKept } from "./kept.js";
import { showRooms } from "./rooms.js";
import "./talk.js";
import { showTurns } from "./turns.js";
import "./voices.js";

const AWAY = "The box isn't answering, so this page is out of date. Reconnecting…";

function showStatus(state, text) {
  document.body.dataset.status = state;
  if ($("#status").textContent !== text) $("#status").textContent = text;
}

function showBox({ name, broker }) {
  $("#box-name").textContent = name;
  document.title = `${name} · edged`;
  showStatus(...(broker ? ["live", "Live"] : ["stale", "The box has lost its MQTT broker, so it cannot see or work the devices."]));
}

function showHome(rooms) {
  showRooms(rooms);
  offerRooms(rooms);
}

const SECTIONS = { box: showBox, turns: showTurns, rooms: showHome, kept: showKept };

function signIn(refusal) {
  const dialog = $("#sign-in");
  const field = $("input", dialog);
  showStatus("stale", "Locked");
  ask(dialog, () => localStorage.setItem("token", field.value.trim()));
  if (localStorage.getItem("token")) $(".error", dialog).textContent = refusal.message;
  return new Promise((done) => (dialog.onclose = done)).then(() => (field.value = ""));
}

function showView() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  document.body.dataset.view = current.hash.slice(1);
}

addEventListener("hashchange", showView);
showView();
follow(
  (update) => {
    for (const [name, value] of Object.entries(update)) SECTIONS[name](value);
    checkQuestion();
  },
  (fault) =>
    fault.status === 401
      ? signIn(fault)
      : showStatus("stale", fault instanceof Refused ? fault.message : AWAY),
);
