import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import express from "express";
import { Server } from "socket.io";
import { Network } from "./network.js";
import { readModule } from "./package.js";
import { createRoutes } from "./routes.js";
import { serveSockets } from "./sockets.js";
import { answersFrom } from "./unknowns.js";
import { sampleWorld } from "./world.js";

const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
const BUILDS = { 13: 351, 14: 366 };
const SYSTEMS = ["worldbuilding", "dnd5e", "dnd5e6", "pf2e", "sf2e", "CoC7", "CoC7v7", "lanternfall"];
const DICE_SO_NICE = ["on", "off", "stuck"];

async function loadSystem(imitation, generation) {
  if (!SYSTEMS.includes(imitation))
    throw new Error(`The practice table imitates ${SYSTEMS.join(", ")}, not "${imitation}".`);
  const system = (await import(`../systems/${imitation}.js`)).default;
  if (generation < system.minimumGeneration) throw new Error(`${imitation} needs Foundry ${system.minimumGeneration}.`);
  return system;
}

/**
 * Starts a fresh world on loopback. Port 0 takes any free port, and `scene: false` gives a world with no scene. With
 * `painted: false` a click takes half the work, and screenshots are blank. With `cacheable` a browser may keep the
 * table's own files, but still asks for the module's. A `prefix` such as "/vtt" stands before every address.
 */
export async function startTable({
  generation = 14,
  moduleDir = CHECKOUT,
  port = 0,
  system: systemId = "worldbuilding",
  diceSoNice,
  midiQol = false,
  scene = true,
  painted = true,
  cacheable = false,
  prefix = "",
  unknowns: answers = {},
} = {}) {
  const unknowns = answersFrom(answers);
  const build = BUILDS[generation];
  if (!build) throw new Error(`The practice table imitates Foundry 13 or 14, not "${generation}".`);
  const release = { generation: Number(generation), build, version: `${generation}.${build}` };
  if (diceSoNice && !DICE_SO_NICE.includes(diceSoNice))
    throw new Error(`Dice So Nice can be ${DICE_SO_NICE.join(", ")}, not "${diceSoNice}".`);
  const imitation = systemId === "generic" ? "worldbuilding" : systemId;
  const system = await loadSystem(imitation, release.generation);
  if (midiQol && system.id !== "dnd5e") throw new Error("midi-qol needs dnd5e.");
  const module = await readModule(path.resolve(moduleDir), release);
  const world = sampleWorld(system, { scene });
  const network = new Network();
  const traffic = { writes: [], relayed: [], failures: [], losses: [] };

  const routes = createRoutes({
    world,
    module,
    moduleDir: path.resolve(moduleDir),
    release,
    system,
    imitation,
    diceSoNice,
    midiQol,
    unknowns,
    painted,
    cacheable,
  });
  const server = createServer(express().use(`${prefix}/`, routes));
  const io = new Server(server, { maxHttpBufferSize: 1e8, serveClient: false, path: `${prefix}/socket.io` });
  serveSockets(io, { world, module, network, traffic, system, unknowns });
  await once(server.listen(port, "127.0.0.1"), "listening");

  function idOf(name) {
    const user = world.users.find((one) => one.name === name);
    if (!user) throw new Error(`There is no user called "${name}".`);
    return user._id;
  }

  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    generation: release.generation,
    world,
    writes: traffic.writes,
    relayed: traffic.relayed,
    userId: idOf,
    bytesWritten: (type) => traffic.writes.reduce((sum, one) => sum + (!type || one.type === type ? one.bytes : 0), 0),
    delay: (user, milliseconds) => network.delay(idOf(user), milliseconds),
    disconnect: (user) => network.drop(idOf(user)),
    reconnect: (user) => network.restore(idOf(user)),
    failNext: (type, action) => void traffic.failures.push({ type, action }),
    loseNextEmit: (user) => void traffic.losses.push(user),
    async close() {
      const closed = io.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
