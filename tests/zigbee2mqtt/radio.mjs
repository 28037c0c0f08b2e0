// Stands in for the Zigbee stick and the devices beyond it. It is the only part that is not real.
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

export const COORDINATOR = "0x00124b0000000000";
const HOP_MS = 10;
const SLOW_MS = 4000;
const LEAST = { currentLevel: 1, hostFlags: 1 }; // Attributes that are never zero.

const percent = (name, value) => ({ [`currentPosition${name}Percentage`]: value });
// The attributes that a standard command leaves changed, by cluster.
const EFFECTS = {
  "genOnOff.on": () => ({ genOnOff: { onOff: 1 } }),
  "genOnOff.off": () => ({ genOnOff: { onOff: 0 } }),
  "genLevelCtrl.moveToLevelWithOnOff": ({ level }) => ({
    genOnOff: { onOff: Number(level > 0) },
    genLevelCtrl: { currentLevel: level },
  }),
  "closuresDoorLock.lockDoor": () => ({ closuresDoorLock: { lockState: 1 } }),
  "closuresDoorLock.unlockDoor": () => ({ closuresDoorLock: { lockState: 2 } }),
  "closuresWindowCovering.upOpen": () => ({ closuresWindowCovering: percent("Lift", 0) }),
  "closuresWindowCovering.downClose": () => ({ closuresWindowCovering: percent("Lift", 100) }),
  "closuresWindowCovering.goToLiftPercentage": ({ percentageliftvalue }) => ({
    closuresWindowCovering: percent("Lift", percentageliftvalue),
  }),
};

// A device's mode is "live"; "slow", which acknowledges at once and obeys later; "stuck", which
// acknowledges and does nothing; or "dead", for which the radio waits out its timeout.
export class Radio extends EventEmitter {
  hasZdoMessageOverhead = false;
  manufacturerID = 0;

  constructor(Zcl, devices, groups, onFrame) {
    super();
    Object.assign(this, { Zcl, groups, onFrame, sequence: 0 });
    this.devices = new Map(devices.map((device) => [device.address, device]));
  }

  start = async () => "resumed";
  stop = async () => {};
  permitJoin = async () => {};
  supportsBackup = async () => false;
  getCoordinatorIEEE = async () => COORDINATOR;
  getCoordinatorVersion = async () => ({ type: "stand-in", meta: {} });
  getNetworkParameters = async () => ({ panID: 6754, extendedPanID: COORDINATOR, channel: 11 });
  sendZclFrameToAll = async () => {};
  sendZdo = async () => [0, undefined];

  async sendZclFrameToEndpoint(address, _, endpoint, frame, timeoutMs, disableResponse) {
    const device = this.devices.get(address);
    frame.toBuffer(); // Throws, as a stick's driver would, if a value does not fit.
    this.onFrame(device, endpoint, frame);
    if (device.mode === "dead") {
      await sleep(timeoutMs);
      throw new Error(`Timeout after ${timeoutMs}ms`);
    }
    if (device.mode !== "stuck") this.#obey(device, endpoint, frame);
    if (frame.command.name !== "read" || disableResponse) return undefined;
    await sleep(device.mode === "stuck" ? 0 : HOP_MS);
    const records = frame.payload.map(({ attrId }) => this.#record(device, frame, attrId));
    return this.#deliver(device, endpoint, frame.cluster, "readRsp", records, frame.header);
  }

  async sendZclFrameToGroup(id, frame) {
    for (const device of this.groups.find((group) => group.id === id).members) {
      if (device.mode === "dead") continue;
      this.onFrame(device, 1, frame);
      this.#obey(device, 1, frame);
    }
  }

  // The device tells of a change: its own doing, or a command's.
  report(device, endpoint, clusterName, attributes) {
    const cluster = this.Zcl.Utils.getCluster(clusterName, undefined, {});
    Object.assign((device.attributes[clusterName] ??= {}), attributes);
    const records = Object.entries(attributes).map(([name, attrData]) => {
      const { ID, type } = cluster.attributes[name];
      return { attrId: ID, dataType: type, attrData };
    });
    this.#deliver(device, endpoint, cluster, "report", records);
  }

  async #obey(device, endpoint, { header, cluster, command, payload }) {
    await sleep(device.mode === "slow" ? SLOW_MS : HOP_MS);
    const effects = EFFECTS[`${cluster.name}.${command.name}`]?.(payload) ?? {};
    for (const [name, attributes] of Object.entries(effects)) {
      this.report(device, endpoint, name, attributes);
    }
    if (command.name === "write") this.#deliver(device, endpoint, cluster, "report", payload, header);
    if (command.name === "dataRequest") {
      this.#deliver(device, endpoint, cluster, "dataResponse", payload, header);
    }
  }

  #record(device, { cluster }, attrId) {
    const { DataType, Status } = this.Zcl;
    const known = Object.entries(cluster.attributes).find(([, { ID }]) => ID === attrId);
    const [name, { type }] = known ?? ["", { type: DataType.UINT8 }];
    const blank = { [DataType.CHAR_STR]: "", [DataType.OCTET_STR]: Buffer.alloc(0) }[type] ?? 0;
    const attrData = device.attributes[cluster.name]?.[name] ?? LEAST[name] ?? blank;
    return { attrId, status: Status.SUCCESS, dataType: type, attrData };
  }

  #deliver(device, endpoint, cluster, command, payload, like = undefined) {
    const { Frame, FrameType, Direction } = this.Zcl;
    this.sequence = (this.sequence + 1) % 256;
    const frame = Frame.create(
      like?.frameControl.frameType ?? FrameType.GLOBAL,
      Direction.SERVER_TO_CLIENT,
      true,
      like?.manufacturerCode,
      this.sequence,
      command,
      cluster,
      payload,
      {},
    );
    const received = {
      clusterID: cluster.ID,
      header: frame.header,
      data: frame.toBuffer(),
      address: device.number,
      endpoint,
      destinationEndpoint: 1,
      linkquality: 120,
      groupID: 0,
      wasBroadcast: false,
    };
    this.emit("zclPayload", received);
    return received;
  }
}
