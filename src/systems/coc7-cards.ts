import * as v from "valibot";
import type { RollKind } from "./adapter";

// What the card of a check shows. Its Roll is `1dt + 1d10` and any more tens dice, whose sum is not the result.

export interface Card {
  /** Before it is held to 1 to 100. */
  result: number;
  /** Below 0, they are penalty dice. */
  bonusDice: number;
  isPushed: boolean;
  /** A characteristic or an attribute, or else the id of a skill or a weapon. */
  key?: string;
}

const Faces = v.array(v.number());
const Throw = v.object({
  rolled: v.boolean(),
  baseDie: v.number(),
  bonusDice: Faces,
  penaltyDice: Faces,
  unitDie: v.number(),
});
const Stored = v.object({
  as: v.literal("CoC7Check"),
  key: v.nullish(v.string()),
  dicePool: v.object({
    currentPoolModifier: v.number(),
    flatDiceModifier: v.number(),
    luckSpent: v.number(),
    rolledDice: v.array(Throw),
  }),
});

/** Version 8 keeps each die in its flags, where a face of 10 is a 0, and a pushed roll follows the first. */
function cardInFlags(load: unknown): Card | undefined {
  if (!v.is(Stored, load)) return undefined;
  const { currentPoolModifier: bonusDice, flatDiceModifier, luckSpent, rolledDice } = load.dicePool;
  const throws = rolledDice.filter(({ rolled }) => rolled);
  const last = throws.at(-1);
  if (!last) return undefined;
  const more = (bonusDice < 0 ? last.penaltyDice : last.bonusDice).slice(0, Math.abs(bonusDice));
  const results = [last.baseDie, ...more].map((tens) => (tens % 10) * 10 + (last.unitDie % 10) || 100);
  return {
    result: (bonusDice < 0 ? Math.max(...results) : Math.min(...results)) + flatDiceModifier - luckSpent,
    bonusDice,
    isPushed: throws.length > 1,
    key: load.key?.split(".").at(-1),
  };
}

/** Version 7 keeps a check only in its card's markup, and a blind one has no Roll. */
function cardInMarkup(content: string): Card | undefined {
  const card = new DOMParser().parseFromString(content, "text/html").querySelector<HTMLElement>("body > .roll-result");
  const shown = Number.parseInt(card?.querySelector("#diceResult")?.textContent ?? "");
  if (!card || Number.isNaN(shown)) return undefined;
  const { diceModifier, totalLuckSpent, pushing, skillId, itemId, characteristic, attribute } = card.dataset;
  return {
    result: shown - (Number(totalLuckSpent) || 0),
    bonusDice: Number(diceModifier) || 0,
    isPushed: pushing === "true",
    key: [skillId, itemId, characteristic, attribute].find(Boolean),
  };
}

export function cardOf({ flags, content }: ChatMessage.Implementation): Card | undefined {
  const load = foundry.utils.getProperty(flags, "CoC7.load");
  if (load) return cardInFlags(load);
  return "CoC7" in flags ? cardInMarkup(content) : undefined;
}

export function dieOf({ result, bonusDice }: Card): RollKind["die"] {
  return { sides: 100, result: Math.max(1, Math.min(100, result)), edge: Math.sign(bonusDice) };
}
