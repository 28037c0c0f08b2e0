// The microphone button, which makes this browser one of the box's satellites.

import { openSocket } from "./box.js";
import { conversation, mayAct, pin, say, showReply, warn } from "./conversation.js";
import { $, ask } from "./dom.js";
import { closeMicrophone, hush, openMicrophone, play, played, wakeSound } from "./sound.js";

const RETRY_MS = 3_000;
const MAX_UNSENT_BYTES = 1_000_000;
const LABELS = { opening: "Opening the microphone", listening: "Stop listening" };

const [form, button, handsFree, room, status] = ["#command", "#talk", "#hands-free", "#room", "#talk-status"].map((id) => $(id));

/** The open socket, and a promise that the box has taken it. It stays, so that timers ring here. */
let socket, joined, retry, wakeLock, soundRate, hasHeard;
/** idle, opening, listening, thinking or speaking. */
let phase = "idle";

function enter(next) {
  phase = form.dataset.talk = next;
  button.ariaLabel = button.title = LABELS[phase] ?? "Speak";
  const resting = handsFree.checked ? "Listening for the wake word." : "";
  status.textContent = { opening: "Opening the microphone…", listening: "Listening…", idle: resting }[phase] ?? "";
  if (phase === "idle" && !handsFree.checked) closeMicrophone();
}

function fail({ message }) {
  handsFree.checked = false;
  rejoin();
  warn("failed", message);
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

const tell = (type, fields) => send(JSON.stringify({ type, ...fields }));

const HANDLERS = {
  listening() {
    hasHeard = false;
    enter("listening");
    open().catch(fail); // The end of the turn before may have closed it.
  },
  heard({ text }) {
    hasHeard = true;
    enter("thinking");
    say("", `“${text}”`);
  },
  reply(reply) {
    enter("speaking");
    showReply(reply);
    pin();
  },
  sound({ text, rate }) {
    soundRate = rate;
    if (phase !== "idle") return;
    status.textContent = text; // An announcement, or a timer.
    pin();
  },
  async "sound ends"({ number }) {
    const from = socket;
    const audibly = await played();
    if (from === socket) tell(audibly ? "played" : "unplayed", { number });
  },
  hush,
  idle() {
    if (phase === "opening") return; // It is about the turn before.
    const unheard = phase !== "idle" && !hasHeard && !handsFree.checked;
    enter("idle");
    if (unheard) status.textContent = "The box heard no command.";
  },
  notice({ text }) {
    enter("idle");
    warn("refused", text);
  },
};

function join() {
  return (joined ??= new Promise((done, refuse) => {
    let taken = false;
    socket = openSocket("talk", { conversation, room: room.value, rate: wakeSound(), wake_word: handsFree.checked });
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return play(data, soundRate);
      const message = JSON.parse(data);
      if (message.type === "joined") done((taken = true));
      else if (message.type !== "refused") HANDLERS[message.type](message);
      else (taken ? fail : refuse)(new Error(message.text));
    };
    socket.onclose = () => {
      const fault = new Error("The box isn't answering.");
      if (handsFree.checked) {
        leave();
        status.textContent = "Waiting for the box.";
        retry = setTimeout(listenForWakeWord, RETRY_MS);
      } else if (!taken) refuse(fault);
      else if (phase === "idle") leave();
      else fail(fault);
    };
  }));
}

function leave() {
  clearTimeout(retry);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = joined = undefined;
  hush();
  enter("idle");
}

function onFrame(samples) {
  // Without the wake word, the box gets sound only while the button shows that it is listening.
  if (phase !== "listening" && !handsFree.checked) return;
  if (socket?.bufferedAmount > MAX_UNSENT_BYTES) fail(new Error("The network is too slow for the microphone."));
  else send(samples);
}

async function open() {
  wakeSound();
  await join();
  await openMicrophone(onFrame, () => fail(new Error("The microphone has gone.")));
}

async function listenForWakeWord() {
  await open().then(() => phase === "idle" && enter("idle"), fail);
  stayAwake();
}

/** A phone takes the microphone away when its screen goes off. */
async function stayAwake() {
  wakeLock?.release();
  const wanted = handsFree.checked && !document.hidden;
  wakeLock = wanted ? await navigator.wakeLock?.request().catch(() => null) : null;
}

function mayListen() {
  if (!isSecureContext) ask($("#needs-https"), () => {});
  return isSecureContext;
}

button.onclick = async () => {
  if (!mayListen()) return;
  if (phase === "opening") return rejoin();
  if (phase === "listening") {
    tell("finish");
    return enter("thinking");
  }
  if (!mayAct()) return;
  enter("opening");
  try {
    await open();
  } catch (fault) {
    return fail(fault);
  }
  if (phase !== "opening") return;
  tell("wake");
  enter("listening");
};

function rejoin() {
  leave();
  stayAwake();
  if (handsFree.checked) listenForWakeWord();
}

handsFree.onchange = () => {
  handsFree.checked &&= mayListen() && mayAct();
  rejoin();
};
$("#dry-run").addEventListener("change", () => {
  if (phase === "idle" && !handsFree.checked) return;
  handsFree.checked = false;
  rejoin();
});
room.addEventListener("change", rejoin);
document.addEventListener("visibilitychange", stayAwake);
// A question that has been answered by hand needs no answer by voice.
form.addEventListener("request", () => {
  if (phase === "opening" || phase === "thinking") return;
  if (phase !== "idle") tell("cancel");
  enter("idle"); // It also clears the last announcement.
});
$("[data-host]").textContent = location.hostname;
$("[data-port]").textContent = location.port || 80;
