// Runs the installed Zigbee2MQTT, whole, over the stand-in radio. rig.py drives it with lines of
// JSON: the first describes the network, and each later one is a request that gets one answer.
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { pair } from "./network.mjs";
import { Radio } from "./radio.mjs";

const require = createRequire(join(process.env.ZIGBEE2MQTT_PACKAGES, "package.json"));
const converters = require("zigbee-herdsman-converters");
const definitions = require("zigbee-herdsman-converters/devices/index").default;
const { Zcl } = require("zigbee-herdsman");
const { Adapter } = require("zigbee-herdsman/dist/adapter/adapter");

const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const answer = (value) => process.stdout.write(`${JSON.stringify(value)}\n`);
const network = JSON.parse((await input.next()).value);

const wanted = network.devices ?? definitions.map((raw, n) => ({ name: `${n}`, raw, mode: "stuck" }));
const devices = wanted.map((device, index) => ({
  attributes: {},
  ...device,
  number: index + 1,
  address: `0x${(index + 1).toString(16).padStart(16, "0")}`,
  definition: converters.prepareDefinition(
    device.raw ?? definitions.find(({ model }) => model === device.model),
  ),
  frames: [],
}));
const named = new Map(devices.map((device) => [device.name, device]));
const groups = Object.entries(network.groups).map(([name, members], index) => ({
  name,
  id: index + 1,
  members: members.map((member) => named.get(member)),
}));
pair(process.env.ZIGBEE2MQTT_DATA, network.port, devices, groups, network.settings);

const radio = new Radio(Zcl, devices, groups, (device, endpoint, frame) => {
  const { cluster, command, payload } = frame;
  const { seq: _, ...rest } = Array.isArray(payload) ? { records: payload } : payload;
  if (command.name !== "read") {
    device.frames.push({ endpoint, command: `${cluster.name}.${command.name}`, ...rest });
  }
});
Adapter.create = async () => radio;
// A stand-in has too little identity for some fingerprints, so it is told which it is.
converters.findByDevice = async ({ ieeeAddr }) =>
  radio.devices.get(ieeeAddr)?.definition ?? converters.prepareDefinition(definitions[0]);

const { Controller } = require("zigbee2mqtt/dist/controller");
const logger = require("zigbee2mqtt/dist/util/logger").default;
const controller = new Controller(
  async () => {},
  async (code) => process.exit(code),
);
controller.extensions.delete(controller.getExtension("Configure")); // They come configured.
// As Zigbee2MQTT's own launcher does, it outlives a converter's stray promise.
process.on("unhandledRejection", (reason) => logger.error(`Unhandled rejection: ${reason}`));
await controller.start();

// The frames that each payload makes, handed straight to the code that MQTT feeds.
async function tryOut(name, { get, set }) {
  const device = named.get(name);
  const publish = controller.getExtension("Publish");
  const hand = (verb, payload) =>
    publish.onMQTTMessage({
      topic: `zigbee2mqtt/${device.address}/${verb}`,
      message: JSON.stringify(payload),
    });
  await hand("get", get); // As edged does when it starts. Some converters need a cached state.
  await sleep(0);
  const outcomes = [];
  for (const payload of set) {
    device.frames = [];
    await hand("set", payload);
    outcomes.push(device.frames);
  }
  return outcomes;
}

const requests = {
  frames: (name) => named.get(name).frames,
  models: () => Object.fromEntries(devices.map(({ name, definition }) => [name, definition.model])),
  mode: (name, mode) => (named.get(name).mode = mode),
  report: (name, cluster, attributes) => radio.report(named.get(name), 1, cluster, attributes),
  try_out: (trials) => Promise.all(Object.entries(trials).map((each) => tryOut(...each))),
};
answer("ready");
for await (const line of input) {
  const [request, ...args] = JSON.parse(line);
  answer((await requests[request](...args)) ?? null);
}
process.exit(0);
