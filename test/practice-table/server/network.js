/** Keeps messages in order while each waits out the delay that applied when it was sent. */
function createLane() {
  let last = Promise.resolve();
  return (delay, deliver) => {
    const due = delay ? new Promise((resolve) => setTimeout(resolve, delay).unref()) : undefined;
    last = last.then(() => due).then(deliver);
  };
}

/** The connected tabs, and the bad weather that a test can put between them and the server. */
export class Network {
  /** By tab id. A tab that a test has cut off stays here with no socket. */
  #tabs = new Map();
  #seen = new Set();
  #delays = new Map();
  #offline = new Set();

  get tabs() {
    return [...this.#tabs.values()];
  }

  get activeUserIds() {
    return [...new Set(this.tabs.filter((tab) => tab.socket).map((tab) => tab.userId))];
  }

  refuses(userId) {
    return this.#offline.has(userId);
  }

  /** `socket.data.known` tells a tab that comes back from one that is new. */
  attach(socket) {
    const { tabId, userId } = socket.handshake.auth;
    const tab = this.#tabs.get(tabId) ?? { tabId, userId, inward: createLane(), outward: createLane() };
    socket.data.known = this.#seen.has(tabId);
    this.#seen.add(tabId);
    this.#tabs.set(tabId, Object.assign(tab, { socket, dropped: false }));
    return tab;
  }

  detach(tab) {
    tab.socket = undefined;
    if (!tab.dropped) this.#tabs.delete(tab.tabId);
  }

  receive(tab, handle) {
    tab.inward(this.#delays.get(tab.userId), handle);
  }

  /** Whatever is sent to a tab that is cut off is lost. */
  send(tab, event, ...args) {
    const message = [event, ...JSON.parse(JSON.stringify(args))];
    tab.outward(this.#delays.get(tab.userId), () => {
      if (tab.socket && !tab.dropped) tab.socket.emit(...message);
    });
  }

  broadcast(sender, event, ...args) {
    for (const tab of this.tabs) if (tab !== sender) this.send(tab, event, ...args);
  }

  delay(userId, milliseconds) {
    this.#delays.set(userId, milliseconds);
  }

  drop(userId) {
    this.#offline.add(userId);
    for (const tab of this.tabs.filter((one) => one.userId === userId)) {
      tab.dropped = true;
      tab.socket?.disconnect();
    }
  }

  restore(userId) {
    this.#offline.delete(userId);
  }
}
