// Calls the adapter of the probe's page for a token's actor.
import * as v from "valibot";
import { isDamage } from "../../../src/engine/obstacles/damage";
import { Power } from "../../../src/engine/runners/power";

/** `member` is a path in the adapter, such as "powers.find". */
export const ask = (page, token, member, ...more) =>
  page.evaluate(
    ([name, path, rest]) => {
      const method = foundry.utils.getProperty(globalThis.probe.currentAdapter(), path);
      return method(game.scenes.active.tokens.getName(name).actor, ...rest);
    },
    [token, member, more],
  );

/** By their labels. It throws for one that the log could not hold, or that names a check which the sheet lacks. */
export async function powersOf(page, token) {
  const [powers, { checks }] = [await ask(page, token, "powers.listOf"), await ask(page, token, "read")];
  for (const { label, check, save, damage = [] } of v.parse(v.array(Power), powers)) {
    const lacking = [check, save].find((wanted) => wanted && !checks.some(({ id }) => id === wanted));
    if (lacking) throw new Error(`${label} names the unknown check ${lacking}.`);
    if (!damage.every(({ dice }) => isDamage(dice))) throw new Error(`${label} has damage that is not plain.`);
  }
  return Object.fromEntries(powers.map((power) => [power.label, power]));
}

export const kindsOf = (powers) => Object.fromEntries(Object.values(powers).map(({ label, kind }) => [label, kind]));

/** Sets what is left of a power's cost, and gives what the adapter then counts. */
export async function leave(page, token, { costs: [{ resource }] }, count) {
  await ask(page, token, "resources.setCount", resource, count);
  return ask(page, token, "resources.countOf", resource);
}

export const changeItem = (page, token, item, changes) =>
  page.evaluate(
    async ([name, itemName, data]) =>
      void (await game.scenes.active.tokens.getName(name).actor.items.getName(itemName).update(data)),
    [token, item, changes],
  );

export const toggle = (page, token, status) =>
  page.evaluate(
    async ([name, id]) => void (await game.scenes.active.tokens.getName(name).actor.toggleStatusEffect(id)),
    [token, status],
  );
