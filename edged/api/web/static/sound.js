// This browser's microphone and loudspeaker.

// Unlike the box's own, this microphone is an inch from the loudspeaker.
const MICROPHONE = { channelCount: 1, echoCancellation: true, noiseSuppression: false, autoGainControl: true };
const FAULTS = {
  NotAllowedError: "The browser may not use the microphone. Allow it in this site's settings, beside the address.",
  NotFoundError: "This browser has no microphone. Plug one in, or type.",
};

let context, capture, source;
/** Counts openings and closings, as the browser may take long to ask for permission. */
let changes = 0;
const playing = new Set();
let playedTo = 0;
let lastPart;

/** Call it at a press, since only then may a page begin to make sound. Gives the sample rate. */
export function wakeSound() {
  context ??= new AudioContext();
  context.resume();
  return context.sampleRate;
}

export async function openMicrophone(onFrame, onLost) {
  if (source) return;
  const change = ++changes;
  capture ??= context.audioWorklet
    .addModule("static/capture.js")
    .then(() => new AudioWorkletNode(context, "capture", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" }));
  const node = await capture.catch((fault) => {
    capture = undefined;
    throw fault;
  });
  const stream = await navigator.mediaDevices.getUserMedia({ audio: MICROPHONE }).catch(({ name }) => {
    throw new Error(FAULTS[name] ?? "The microphone would not open. Another program may have it.");
  });
  if (change !== changes) return release(stream);
  stream.getTracks()[0].onended = onLost;
  node.port.onmessage = ({ data }) => source && onFrame(data);
  source = context.createMediaStreamSource(stream);
  source.connect(node);
}

export function closeMicrophone() {
  changes += 1;
  source?.disconnect();
  if (source) release(source.mediaStream);
  source = undefined;
}

const release = (stream) => stream.getTracks().forEach((track) => track.stop());

/** After whatever is playing already. */
export function play(bytes, rate) {
  if (context.state !== "running" || !bytes.byteLength) return;
  const samples = Float32Array.from(new Int16Array(bytes), (sample) => sample / 32768);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const part = new AudioBufferSourceNode(context, { buffer });
  playing.add(part);
  lastPart = new Promise((done) => (part.onended = done)).then(() => playing.delete(part));
  part.connect(context.destination);
  playedTo = Math.max(playedTo, context.currentTime);
  part.start(playedTo);
  playedTo += buffer.duration;
}

/** Waits for the end, and gives false if the browser was keeping the page silent. */
export async function played() {
  if (context.state !== "running") return false;
  await lastPart;
  return true;
}

export function hush() {
  for (const part of playing) part.stop();
  playedTo = 0;
}
