import { openSidebarTab, selectTokens } from "../support/index.js";

export const sidebarButton = (page, name) => page.locator("#sidebar").getByRole("button", { name });

/** Puts these tokens into a combat, as a GM does, and gives each an initiative. No token stays selected. */
export async function fight(gm, names) {
  await selectTokens(gm, names);
  await openSidebarTab(gm, "combat");
  await sidebarButton(gm, "Add selected tokens to combat").click();
  await gm.locator("#combat .combatant").first().waitFor();
  await gm.evaluate(async () => {
    const rolled = game.combat.combatants.map(({ id }, place) => ({ _id: id, initiative: 20 - place }));
    await game.combat.updateEmbeddedDocuments("Combatant", rolled);
    await game.combat.startCombat();
    canvas.tokens.releaseAll();
  });
}

export const updateCombatant = (gm, name, changes) =>
  gm.evaluate(
    async ([name, changes]) => void (await game.combat.combatants.getName(name).update(changes)),
    [name, changes],
  );

/** Each combat on the server, as its fighters' names, with what is out of the ordinary about them. */
export const combatsOf = ({ world }) =>
  world.combats.map(({ combatants }) =>
    combatants.map(({ tokenId, initiative, hidden }) => {
      const { name } = world.scenes.flatMap(({ tokens }) => tokens).find(({ _id }) => _id === tokenId);
      return [name, initiative, hidden && "hidden"].filter(Boolean).join(" ");
    }),
  );

/** Who is in a chase, side by side. */
export const sidesIn = ({ runners }) =>
  ["prey", "hunters"].map((side) => runners.filter((one) => one.side === side).map(({ name }) => name));
