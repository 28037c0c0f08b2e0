// Teaches the box a voice, from this browser's microphone or from a recording.

import { request } from "./box.js";
import { $, ask } from "./dom.js";

const MAX_BYTES = 10_000_000;
const LONGEST_MS = 60_000;
// The box's own microphone has none of these, and each of them changes a voice.
const UNTOUCHED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

const dialog = $("#voice-learner");
const fields = $("form", dialog).elements;
const button = $("#voice-record");
const status = $("#voice-status");

/** The recorder at work, if any, and a promise of what it last recorded. */
let recorder, recorded;

async function record() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: UNTOUCHED });
  const release = () => stream.getTracks().forEach((track) => track.stop());
  if (!dialog.open || recorder) return release();
  recorder = new MediaRecorder(stream);
  const deadline = setTimeout(stop, LONGEST_MS);
  recorded = new Promise((done) => {
    recorder.ondataavailable = ({ data }) => {
      clearTimeout(deadline);
      release();
      done(data);
    };
  });
  recorder.start();
  fields.recording.value = $(".error", dialog).textContent = "";
  button.textContent = "Stop";
  status.textContent = "Recording. Read the sentences aloud.";
}

function stop() {
  if (!recorder) return;
  recorder.stop();
  recorder = undefined;
  button.textContent = "Record again";
  status.textContent = "Recorded.";
}

function discard() {
  stop();
  recorded = undefined;
  button.textContent = "Record";
  status.textContent = button.disabled
    ? "A browser lends its microphone only over HTTPS or on localhost. Choose a recording, or say “learn my voice” to the box."
    : "";
}

async function learn() {
  stop();
  const sound = fields.recording.files[0] ?? (await recorded);
  if (!sound) throw new Error("Record the sentences, or choose a recording.");
  if (sound.size > MAX_BYTES) throw new Error("That file is over the limit of 10 MB. Choose a shorter one.");
  const body = new Blob([sound], { type: "application/octet-stream" });
  await request("POST", `voices?${new URLSearchParams({ name: fields.person.value })}`, body);
}

button.disabled = !navigator.mediaDevices;
button.onclick = () =>
  recorder
    ? stop()
    : record().catch(() => {
        $(".error", dialog).textContent = "The browser gave no microphone. Allow it, or choose a recording.";
      });
fields.recording.onchange = dialog.onclose = discard;
$("#voice-add").onclick = () => {
  $("form", dialog).reset();
  discard();
  ask(dialog, learn);
};
