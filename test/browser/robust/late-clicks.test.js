import { expect, test, vi } from "vitest";
import {
  act,
  buttonOf,
  click,
  expectView,
  order,
  promptOf,
  requestsBy,
  send,
  sitAlone,
  startDistance,
  startLongClock,
  trackerOf,
  viewOf,
} from "../support/index.js";

/** However slow this machine is, the click must come within the moment after the change. */
const holdTheMoment = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      return (globalThis.moment = Object.assign(animate.apply(this, how), { playbackRate: 0 }));
    };
  });

test("a button that someone else's move brings under the pointer takes no click at first", async () => {
  const { gm, player } = await sitAlone();
  const id = await startDistance(gm, { hunters: [{ id: "hound", name: "Hound", owners: ["Player1"] }] });
  expect(await act(player, id, { do: "dash", by: "scout" })).toEqual({ ok: true });
  const everyone = buttonOf(trackerOf(gm), "Roll for everyone");
  const { x, y, width, height } = await everyone.boundingBox();
  const point = [x + width - 10, y + height / 2];
  await gm.mouse.move(...point);
  await holdTheMoment(gm);
  await order(player, id, { do: "pursue", by: "hound" });
  const next = await buttonOf(trackerOf(gm), "Next obstacle").boundingBox();
  expect([point[0] > next.x, point[1] > next.y && point[1] < next.y + next.height]).toEqual([true, true]);
  await gm.mouse.down();
  await gm.mouse.up();
  await order(gm, id, { do: "options", name: "After the click" });
  expect((await viewOf(gm, id)).obstacle).toBeNull();

  await gm.evaluate(() => Object.assign(globalThis.moment, { playbackRate: 1 }).finished.then(() => {}));
  await gm.mouse.click(...point);
  await expectView(gm, id).not.toMatchObject({ obstacle: null });
});

test("nor does a button that a closing question uncovers", async () => {
  const { gm } = await sitAlone();
  const id = await startLongClock(gm);
  await click(gm, "End turn");
  const [under, over] = [buttonOf(trackerOf(gm), "End round"), buttonOf(promptOf(gm), "Wait")];
  const [to, from] = [await under.boundingBox(), await over.boundingBox()];
  await promptOf(gm).evaluate(
    (prompt, by) => void (prompt.style.translate = by),
    `${to.x - from.x}px ${to.y - from.y}px`,
  );
  await holdTheMoment(gm);
  await gm.mouse.click(to.x + 10, to.y + 10);
  await promptOf(gm).waitFor({ state: "detached" });
  await gm.mouse.down();
  await gm.mouse.up();
  await order(gm, id, { do: "options", name: "After the click" });
  expect(await promptOf(gm).count()).toBe(0);
});

test("a success in one chase leaves another guarded against a click that may still land", async () => {
  const { table, gm, player } = await sitAlone();
  const [first, second] = [await startLongClock(gm), await startLongClock(gm)];
  const run = { do: "run", by: "scout" };
  await expectView(player, second).toMatchObject({ status: "running" });
  await player.clock.install();
  await player.evaluate(() => {
    const { emit } = game.socket;
    game.socket.emit = (_channel, { id }) => (globalThis.lost = id);
    globalThis.mend = () => void (game.socket.emit = emit);
  });
  const givingUp = send(player, first, run);
  await vi.waitUntil(() => player.evaluate(() => globalThis.lost), { timeout: 15_000 });
  await player.clock.fastForward(21_000);
  expect((await givingUp).reason).toContain("did not answer in time");
  await player.evaluate(() => globalThis.mend());
  for (const id of [second, first, first]) await order(player, id, run);
  const guards = new Map(requestsBy(table, "Player1").map(({ id, body }) => [id, body.unless]));
  expect([...guards.values()]).toEqual([[], [await player.evaluate(() => globalThis.lost)], []]);
});
