// Prints every definition in zigbee-herdsman-converters as one JSON list of device entries.
// The argument is the folder in which that package was installed.
import { createRequire } from "node:module";
import { resolve } from "node:path";

const require = createRequire(resolve(process.argv[2], "package.json"));
const { prepareDefinition } = require("zigbee-herdsman-converters");
const definitions = require("zigbee-herdsman-converters/devices/index").default;

const entries = definitions.map((raw, index) => {
  const { vendor, model, description, exposes } = prepareDefinition(raw);
  const listed = typeof exposes === "function" ? exposes({ isDummyDevice: true }, {}) : exposes;
  return {
    ieee_address: `0x${index.toString(16).padStart(16, "0")}`,
    friendly_name: `Device ${index}`,
    definition: { vendor, model, description, exposes: listed },
  };
});
process.stdout.write(JSON.stringify(entries));
