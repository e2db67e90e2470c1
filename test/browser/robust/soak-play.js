// The random users and the bad weather of the soak test. Every choice follows from a seed; the timing does not.
import { setTimeout as sleep } from "node:timers/promises";
import { MODULE, reload } from "../support/index.js";

export const LONGEST_DELAY_MS = 50;

/** Park and Miller's generator. Gives a function from a count to a whole number below it. */
export function seeded(seed) {
  let state = (seed * 7919 + 13) % 2147483647;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

const pick = (below, items) => items[below(items.length)];

function actionFor(view, runner, below) {
  const tactics =
    view.rules === "clock"
      ? ["run", "run", "attack", "obstacle", "evade", "contest", "pass"]
      : runner.side === "prey"
        ? ["dash"]
        : ["pursue"];
  return { do: pick(below, tactics), by: runner.id };
}

function rulingFor(view, below) {
  const { id, masked, side } = pick(below, view.runners);
  const kinds =
    view.rules === "clock"
      ? [{ do: "endTurn" }, { do: "endRound" }, { do: "hazard", side }, { do: "stall", runner: id }]
      : [{ do: "draw" }, { do: "answerFor", who: "npcs" }, { do: "place", runner: id, fatigue: below(9) }];
  return pick(below, [...kinds, { do: "undo" }, { do: "redo" }, { do: "edit", runner: id, masked: !masked }]);
}

/** Mostly something that the chase waits for, now and then anything at all, and otherwise nothing. */
export function chooseCommand(view, isGM, below) {
  if (view.status !== "running") return isGM ? { do: "undo" } : null;
  const isDue = (runner) => (view.rules === "clock" ? runner.side === view.turn && runner.left > 0 : runner.awaited);
  const due = view.runners.filter((runner) => isDue(runner) && (isGM ? runner.npc : runner.mine));
  if (due.length > 0 && below(8) > 0) return actionFor(view, pick(below, due), below);
  if (isGM && view.rules === "clock" && view.turn === null) return { do: "endRound" };
  if (isGM && view.rules === "distance" && !view.obstacle) return { do: "draw" };
  if (isGM && below(6) === 0) return rulingFor(view, below);
  return below(60) === 0 ? actionFor(view, pick(below, view.runners), below) : null;
}

/** The view, to choose a command by. Seats ask for thousands, and Playwright carries text for half the work. */
export async function glanceAt(page, id) {
  const read = ([module, id]) => JSON.stringify(game.modules.get(module).api.get(id).view());
  return JSON.parse(await page.evaluate(read, [MODULE, id]));
}

/** Gives the result, with the id of the request if one left the tab. A tab sends one command at a time. */
export function sendNoting(page, id, command) {
  return page.evaluate(
    async ([module, id, command]) => {
      const { emit } = game.socket;
      let request;
      game.socket.emit = (channel, message) => {
        if (message.type === "request") request = message.id;
        return emit(channel, message);
      };
      const result = await game.modules.get(module).api.get(id).send(command);
      game.socket.emit = emit;
      return { ...result, request };
    },
    [MODULE, id, command],
  );
}

/** One mishap for one user, which is over when this resolves. Gives its kind. */
export async function mishap(table, seat, below) {
  const kind = pick(below, ["delay", "delay", "loss", "drop", "drop", "reload"]);
  if (kind === "delay") table.delay(seat.user, below(LONGEST_DELAY_MS));
  if (kind === "loss") table.loseNextEmit(seat.user);
  if (kind === "drop") {
    table.disconnect(seat.user);
    await sleep(below(3000));
    table.reconnect(seat.user);
  }
  if (kind === "reload") {
    seat.reloading = reload(seat.page);
    await seat.reloading;
  }
  return kind;
}
