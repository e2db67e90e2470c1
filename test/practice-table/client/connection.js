import { randomID } from "../common/utils.js";
import { config } from "./state.js";
import { strict } from "./strict.js";

const RETRY_MILLISECONDS = 200;

export const socket = globalThis.io({
  auth: { userId: config.userId, tabId: randomID() },
  path: new URL("socket.io", document.baseURI).pathname,
  transports: ["websocket"],
  reconnection: false,
  autoConnect: false,
});

// A tab that a test has cut off keeps knocking. One whose server has gone stays quiet.
const retry = () => setTimeout(() => socket.connect(), RETRY_MILLISECONDS);
socket.on("disconnect", (reason) => reason === "io server disconnect" && retry());
socket.on("connect_error", (error) => error.message === "offline" && retry());

const waiting = new Map();

/** As in Foundry, a request that is lost on the way is never answered. */
export function request(event, body) {
  return new Promise((resolve, reject) => {
    const requestId = randomID();
    waiting.set(requestId, { resolve, reject });
    socket.emit(event, { ...body, requestId });
  });
}

/** Handles every message of this kind, and settles this tab's own request with what `handle` returns. */
export function onAnswer(event, handle) {
  socket.on(event, (message) => {
    const asker = waiting.get(message.requestId);
    waiting.delete(message.requestId);
    if (message.error) return asker?.reject(new Error(message.error));
    const outcome = handle(message);
    asker?.resolve(outcome);
  });
}

const forward =
  (method) =>
  (...args) => {
    socket[method](...args);
    return gameSocket;
  };

export const gameSocket = strict("game.socket", {
  on: forward("on"),
  once: forward("once"),
  off: forward("off"),
  emit: forward("emit"),
  connect: forward("connect"),
  disconnect: forward("disconnect"),
  listeners: (event) => socket.listeners(event),
  get connected() {
    return socket.connected;
  },
  get id() {
    return socket.id;
  },
});
