// A check and its card. Version 8 keeps the dice in the message's flags, and version 7 only in the card's markup.
import { Die, OperatorTerm } from "../../common/dice/terms.js";

/** The tens of a d100, from 00 to 90. */
export class CoC7DecaderDie extends Die {
  get letter() {
    return "t";
  }

  get total() {
    return super.total === 10 ? 0 : super.total * 10;
  }
}

/** The card counts a units die of 10 as 0, and keeps one tens die. The sum of the dice does neither. */
async function throwDice(modifier, modern) {
  const count = Math.abs(modifier);
  const [tensOf, units] = [(number) => new CoC7DecaderDie({ number, faces: 10 }), new Die({ faces: 10 })];
  const dice = modern
    ? [tensOf(1), units, ...(count ? [tensOf(count)] : [])]
    : [...Array.from({ length: count + 1 }, () => tensOf(1)), units];
  const terms = dice.flatMap((die) => [new OperatorTerm({ operator: "+" }), die]).slice(1);
  const roll = await Roll.fromTerms(terms).evaluate();
  const facesOf = (some) => some.flatMap(({ results }) => results.map(({ result }) => result));
  const tens = facesOf(roll.dice.filter((die) => die instanceof CoC7DecaderDie));
  const [unit] = facesOf(roll.dice.filter((die) => !(die instanceof CoC7DecaderDie)));
  const readings = tens.map((face) => Number(`${face % 10}${unit % 10}`) || 100).sort((a, b) => a - b);
  return { roll, tens, unit, result: readings.at(modifier < 0 ? -1 : 0) };
}

function diceOf({ tens: [baseDie, ...more], unit }, modifier) {
  const [bonusDice, penaltyDice] = modifier < 0 ? [[], more] : [more, []];
  return { rolled: true, baseDie, bonusDice, penaltyDice, unitDie: unit };
}

function modernCard({ label, characteristic, skill, modifier, flat, luck }, throws) {
  const rolledDice = throws.map((thrown) => diceOf(thrown, modifier));
  const dicePool = { currentPoolModifier: modifier, flatDiceModifier: flat, luckSpent: luck, rolledDice };
  const about = skill ? { type: "skill", key: skill.uuid } : { type: "characteristic", key: characteristic };
  return {
    content: `<div>${label}: ${throws.at(-1).result + flat - luck}</div>`,
    rolls: throws.map(({ roll }) => roll),
    flags: { CoC7: { load: { as: "CoC7Check", ...about, dicePool } } },
  };
}

/** Luck is not taken off the number that it shows, and a blind roll's message has no Roll. */
function oldCard({ label, characteristic = "", skill, modifier, flat, luck, pushed, blind }, throws) {
  const { roll, result } = throws.at(-1);
  const data = Object.entries({
    characteristic,
    attribute: "",
    "skill-id": skill?.id ?? "",
    "item-id": "",
    "dice-modifier": modifier,
    "total-luck-spent": luck || "",
    pushing: pushed,
  }).map(([name, value]) => `data-${name}="${value}"`);
  const total = `<h4 id="diceResult" class="dice-total">${result + flat}${flat ? ` (${flat})` : ""}</h4>`;
  return {
    content: `<div class="roll-card roll-result" ${data.join(" ")}>${label}: ${total}</div>`,
    rolls: blind ? [] : [roll],
    flags: { CoC7: { type: "rollCard" } },
  };
}

/** `modifier` counts bonus dice, or below 0 penalty dice. With `luck` or `pushed`, the card is as it is after that. */
export async function rollCheck(actor, given, modern) {
  const check = { modifier: 0, flat: 0, luck: 0, pushed: false, blind: false, ...given };
  const throws = [await throwDice(check.modifier, modern)];
  if (check.pushed) throws.push(await throwDice(check.modifier, modern));
  return ChatMessage.create({
    speaker: ChatMessage.getSpeaker({ actor }),
    ...(check.blind && { blind: true, whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id) }),
    ...(modern ? modernCard : oldCard)(check, throws),
  });
}
