import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../browser/support/index.js";
import { seat, seen } from "./fixture.js";

describe.each(GENERATIONS)("v%d", (generation) => {
  const v14 = generation === 14;

  test("every kind of fault fails the test, even when the error is caught", async () => {
    const [table, gm] = await seat({ generation }, "Gamemaster");
    await gm.evaluate(async (isV14) => {
      const attempts = [
        () => game.playlists,
        () => game.scenes.active.walls,
        () => game.actors.tree,
        () => foundry.utils.benchmark,
        () => ChatMessage[isV14 ? "applyRollMode" : "applyMode"],
        () => globalThis.renderTemplate,
        () => game.i18n.localize("FIXTURE.Absent"),
        () => game.settings.get("core", isV14 ? "rollMode" : "messageMode"),
        () => game.keybindings.register("fixture", "late", {}),
        () => ChatMessage.create({ user: game.userId }),
        () => Hooks.on("renderChatMessage", () => {}),
        () => Hooks.on("boom", () => JSON.parse("{")) && Hooks.callAll("boom"),
        () => fetch("modules/fixture/absent.png"),
      ];
      for (const attempt of attempts) await (async () => attempt())().catch(() => {});
    }, v14);
    table.expectFault("something else");
    const { message } = await table.close().catch((error) => error);
    const named = [
      "game.playlists",
      "Scene#walls",
      "#tree",
      "foundry.utils.benchmark",
      "ChatMessage.apply",
      "renderTemplate",
    ];
    const others = [
      "FIXTURE.Absent",
      "registered game setting",
      "after the init",
      "ChatMessage#user",
      '"renderChatMessage"',
    ];
    for (const text of [...named, ...others, '"boom"', "absent.png", "never seen: something else"]) {
      expect(message).toContain(text);
    }
  });

  test("starts in Foundry's order, with no secure context and nothing hidden on a player's page", async () => {
    const [, player] = await seat({ generation }, "Player1");
    expect(await seen(player, "hooks")).toEqual(["init", "i18nInit", "setup", "canvasReady", "ready"]);
    const absent = await player.evaluate(() => [crypto.randomUUID, navigator.locks, game.dice3d]);
    expect(absent).toEqual([undefined, undefined, undefined]);
    expect(await player.evaluate(() => "_del" in globalThis)).toBe(v14);
    expect(await player.content()).not.toMatch(/Cloaked|Morwen/);
    expect(await player.evaluate(() => game.scenes.active)).toHaveProperty("_source.name", "Market Street");
  });

  test("flags merge, expand, keep their order and pass through JSON; no-ops are dropped", async () => {
    const [table, gm, player] = await seat({ generation }, "Gamemaster", "Player1");
    const outcome = await gm.evaluate(async () => {
      const scene = game.scenes.active;
      const writing = scene.setFlag("fixture", "log", { z: [1, 2], gone: 1, nan: NaN, none: undefined });
      const early = scene.getFlag("fixture", "log");
      await writing;
      await scene.setFlag("fixture", "log", { z: [{ "x.y": 1 }], "a.b": 2 });
      await scene.unsetFlag("fixture", "log.gone");
      const scope = await scene.setFlag("stranger", "a", 1).catch((error) => error.message);
      return { early, scope, repeat: await scene.setFlag("fixture", "log.a.b", 2) };
    });
    expect(outcome).toEqual({ early: undefined, repeat: undefined, scope: expect.stringContaining("not valid") });
    const stored = '{"z":[{"x":{"y":1}}],"nan":null,"a":{"b":2}}';
    await expect.poll(() => player.evaluate(() => JSON.stringify(game.scenes.active.flags.fixture?.log))).toBe(stored);
    expect(JSON.stringify(table.world.scenes[0].flags.fixture.log)).toBe(stored);
    expect(table.writes).toHaveLength(3);

    if (v14) table.expectFault("deprecated on v14");
    await gm.evaluate(() => game.scenes.active.update({ "flags.fixture.==log": { only: 1 } }));
    expect(table.world.scenes[0].flags.fixture).toEqual({ log: { only: 1 } });

    table.expectFault('The flags of "fixture" must be an object');
    await gm.evaluate(() => void game.scenes.active.updateSource({ flags: { fixture: null } }));
  });

  test("chat is sanitised, enriched and masked", async () => {
    const [, gm, player] = await seat({ generation }, "Gamemaster", "Player1");
    await gm.evaluate(
      async (option) => {
        const content =
          '<p onclick="x()" data-a="1">[[2+3]] @UUID[Actor.none]{Link}</p><svg></svg><script>x()</script>';
        await ChatMessage.create({ content: "For the GM", whisper: ChatMessage.getWhisperRecipients("GM") });
        await ChatMessage.create({ content, author: game.users.getName("Player2").id });
        await new Roll("4321").toMessage({}, option);
      },
      v14 ? { messageMode: "gm" } : { rollMode: "gmroll" },
    );
    await gm.getByText("For the GM").waitFor();
    await player.getByText("privately rolled").waitFor();
    const log = await player.locator(".chat-log").innerHTML();
    expect(log).toMatch(/Player2.*data-a="1".*inline-result.*5<.*content-link/);
    expect(log).not.toMatch(/onclick|svg|script|For the GM|4321/);
    await gm.getByText("For the GM").click({ button: "right" });
    await gm.getByRole("button", { name: "Reveal to Everyone" }).click();
    await player.getByText("For the GM").waitFor();
  });
});

test("the server refuses what a player may not do, and a repeated id", async () => {
  const [, player] = await seat({}, "Player1");
  const outcomes = await player.evaluate(async () => {
    const attempts = {
      scene: () => game.scenes.active.setFlag("fixture", "a", 1),
      otherActor: () => game.actors.getName("Mage").update({ name: "X" }),
      otherToken: () => game.scenes.active.tokens.getName("Guard").move({ x: 0, y: 0 }),
      otherUser: () => game.users.getName("Player2").setFlag("fixture", "a", 1),
      ownRole: () => game.user.update({ role: 4 }),
      asOther: () => ChatMessage.create({ author: game.users.getName("Player2").id }),
      worldSetting: () => game.settings.set("fixture", "world", 2),
      badId: () => ChatMessage.create({ _id: "short" }, { keepId: true }),
      ownFlag: () => game.user.setFlag("fixture", "a", 1),
      ownActor: () => game.user.character.modifyTokenAttribute("health", -1, true),
      ownSetting: () => game.settings.set("fixture", "user", 2),
      firstId: () => ChatMessage.create({ _id: "a".repeat(16) }, { keepId: true }),
      sameId: () => ChatMessage.create({ _id: "a".repeat(16) }, { keepId: true }),
    };
    const allowed = [];
    for (const [name, attempt] of Object.entries(attempts))
      await attempt().then(
        () => allowed.push(name),
        () => {},
      );
    return allowed;
  });
  expect(outcomes).toEqual(["ownFlag", "ownActor", "ownSetting", "firstId"]);
  expect(await seen(player, "settings")).toEqual([["user", 2]]);
});
