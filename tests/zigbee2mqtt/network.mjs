// Writes the files that Zigbee2MQTT would have made by pairing the given devices.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { COORDINATOR } from "./radio.mjs";

// Basic, groups, scenes, on/off, level, lock, window covering, thermostat, fan and colour.
const CLUSTERS = [0, 4, 5, 6, 8, 0x101, 0x102, 0x201, 0x202, 0x300];
const USUAL_ENDPOINTS = [1, 2, 3, 4];

export function pair(folder, port, devices, groups, settings) {
  const coordinator = { type: "Coordinator", ieeeAddr: COORDINATOR, nwkAddr: 0, ...endpoints([1]) };
  const rows = [coordinator, ...devices.map(deviceRow), ...groups.map(groupRow)];
  const lines = rows.map((row, id) => JSON.stringify({ id: id + 1, interviewCompleted: true, ...row }));
  writeFileSync(join(folder, "database.db"), lines.join("\n"));

  const named = (items, key) => items.map((item) => [item[key], { friendly_name: item.name }]);
  const configuration = {
    version: 5,
    mqtt: { server: `mqtt://127.0.0.1:${port}`, base_topic: "zigbee2mqtt" },
    frontend: { enabled: false },
    ota: { disable_automatic_update_check: true },
    advanced: { log_output: ["file"], log_level: "error" },
    devices: Object.fromEntries(named(devices, "address")),
    groups: Object.fromEntries(named(groups, "id")),
    ...settings,
  };
  writeFileSync(join(folder, "configuration.yaml"), JSON.stringify(configuration));
}

function deviceRow({ address, number, definition, long_gone }) {
  const print = definition.fingerprint?.[0] ?? {};
  const identity = {
    modelID: print.modelID ?? definition.zigbeeModel?.[0] ?? definition.model,
    manufacturerName: print.manufacturerName ?? definition.vendor,
  };
  const spare = [...USUAL_ENDPOINTS, ...(print.endpoints ?? []).map(({ ID }) => ID)];
  return {
    type: "Router",
    powerSource: "Mains (single phase)",
    ieeeAddr: address,
    nwkAddr: number,
    modelId: identity.modelID,
    manufName: identity.manufacturerName,
    ...endpoints([...spare, ...namedEndpoints(definition, identity)]),
    lastSeen: long_gone ? 1 : Date.now(),
  };
}

function namedEndpoints(definition, identity) {
  const all = USUAL_ENDPOINTS.map((ID) => ({ ID, inputClusters: CLUSTERS }));
  const device = { ...identity, endpoints: all, getEndpoint: (id) => all[id - 1], meta: {} };
  const exposes = typeof definition.exposes === "function" ? [] : definition.exposes;
  const numbered = exposes.map(({ endpoint }) => Number(endpoint)).filter(Boolean);
  return [...Object.values(definition.endpoint?.(device) ?? {}), ...numbered];
}

function endpoints(ids) {
  const epList = [...new Set(ids)];
  const record = (epId) => ({ epId, inClusterList: CLUSTERS, outClusterList: [], clusters: {} });
  return { epList, endpoints: Object.fromEntries(epList.map((id) => [id, record(id)])) };
}

function groupRow({ id, members }) {
  const listed = members.map(({ address }) => ({ deviceIeeeAddr: address, endpointID: 1 }));
  return { type: "Group", groupID: id, members: listed, meta: {} };
}
