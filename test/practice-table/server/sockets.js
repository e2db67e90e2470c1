import { SCHEMAS } from "../common/schema.js";
import { modifyWorld } from "./store.js";
import { asLoaded } from "./unknowns.js";

const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value));

/** Removes and returns the first planned mishap that fits. */
function takeMishap(planned, fits) {
  const index = planned.findIndex(fits);
  return index < 0 ? undefined : planned.splice(index, 1)[0];
}

export function serveSockets(io, { world, module, network, traffic, system, unknowns }) {
  const channel = `module.${module.manifest.id}`;
  const userOf = (tab) => world.users.find((user) => user._id === tab.userId);

  function modify(tab, request) {
    const { requestId, action, type, parentUuid, items, options } = request;
    const user = userOf(tab);
    try {
      const bytes = sizeOf(items);
      if (takeMishap(traffic.failures, (one) => one.type === type && (one.action ?? action) === action)) {
        throw new Error(`The server could not ${action} the ${type}.`);
      }
      const result = modifyWorld(world, user, request, system.messageTypes, unknowns);
      traffic.writes.push({ user: user.name, action, type, bytes, items });
      const news = { action, type, parentUuid, result, options, userId: user._id };
      if (type === "Scene") deactivateOthers(tab, result.find((scene) => scene.active)?._id);
      network.send(tab, "modifyDocument", { ...news, requestId });
      network.broadcast(tab, "modifyDocument", news);
    } catch (error) {
      network.send(tab, "modifyDocument", { requestId, error: error.message });
    }
  }

  function deactivateOthers(tab, activeId) {
    const items = world.scenes
      .filter((one) => one.active && one._id !== activeId)
      .map(({ _id }) => ({ _id, active: false }));
    if (activeId && items.length) modify(tab, { action: "update", type: "Scene", items, options: {} });
  }

  function readWorld(tab, { requestId, type }, isFirst) {
    const fate = tab.socket?.data.known ? unknowns.readsAfterReconnection : "answered";
    if (fate === "lostAtFirst" && isFirst) return;
    const result = fate === "empty" ? [] : asLoaded(world[SCHEMAS[type].collection], unknowns);
    network.send(tab, "readWorld", {
      requestId,
      ...(fate === "refused" ? { error: "You may not read that." } : { result }),
    });
  }

  function relay(tab, args) {
    const user = userOf(tab).name;
    traffic.relayed.push({ user, bytes: sizeOf(args), payload: args[0] });
    if (takeMishap(traffic.losses, (from) => from === user)) return;
    network.broadcast(tab, channel, ...args, tab.userId);
  }

  io.use((socket, next) => next(network.refuses(socket.handshake.auth.userId) ? new Error("offline") : undefined));

  io.on("connection", (socket) => {
    const wasActive = network.activeUserIds.includes(socket.handshake.auth.userId);
    const tab = network.attach(socket);
    if (!wasActive) network.broadcast(tab, "userActivity", tab.userId, true);
    if (!socket.data.known) {
      const packs = module.packs.map(({ metadata, documents }) => ({
        metadata,
        index: documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder })),
      }));
      socket.emit("world", { world: asLoaded(world, unknowns), packs, activeUserIds: network.activeUserIds });
    }

    socket.on("modifyDocument", (request) => network.receive(tab, () => modify(tab, request)));
    socket.on("readPack", ({ requestId, pack }) =>
      network.receive(tab, () => {
        const result = module.packs.find((one) => one.metadata.id === pack)?.documents;
        network.send(tab, "readPack", { requestId, result });
      }),
    );
    let reads = 0;
    socket.on("readWorld", (request) => network.receive(tab, () => readWorld(tab, request, reads++ === 0)));
    socket.on("canvasPing", (ping) => network.receive(tab, () => network.broadcast(tab, "canvasPing", ping)));
    socket.on(channel, (...args) => {
      const acknowledge = typeof args.at(-1) === "function" ? args.pop() : undefined;
      if (module.manifest.socket) network.receive(tab, () => relay(tab, args));
      acknowledge?.();
    });
    socket.on("disconnect", () => {
      if (tab.socket !== socket) return;
      network.detach(tab);
      if (!network.activeUserIds.includes(tab.userId)) network.broadcast(tab, "userActivity", tab.userId, false);
    });
  });
}
