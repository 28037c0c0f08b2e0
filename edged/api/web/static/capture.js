// Runs on the browser's audio thread, and passes the microphone on as 16-bit samples.

const FRAME = 2048;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    frame = new Int16Array(FRAME);
    filled = 0;

    process([[samples = []]]) {
      for (const sample of samples) {
        this.frame[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
        if (this.filled < FRAME) continue;
        this.port.postMessage(this.frame);
        this.filled = 0;
      }
      return true;
    }
  },
);
