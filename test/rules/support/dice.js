import { roll } from "../../../src/dice/roll";
import { diceConfig, fixDice, Roll } from "../../practice-table/common/dice/roll.js";
import terrains from "../../fixtures/terrains.json";

export { seedDice } from "../../practice-table/common/dice/roll.js";

function throwDice(formula) {
  const thrown = new Roll(formula);
  // With nobody to ask for real dice, the roll is made before the promise settles.
  void thrown.evaluate({ allowInteractive: false });
  const faces = thrown.dice.flatMap((die) => die.results.map(({ result, active }) => [die.faces, result, +active]));
  return { total: thrown.total, faces };
}

/** Runs a generator to its end, giving it `reply` to whatever it yields. */
export function drive(generator, reply) {
  let step = generator.next();
  while (!step.done) step = generator.next(reply(step.value));
  return step.value;
}

export function rollSpec(spec, onFormula = () => {}) {
  return drive(roll(spec), (formula) => (onFormula(formula), throwDice(formula)));
}

/** Does the work with dice that show these faces, and fails unless it throws exactly that many. */
export function withFaces(faces, work) {
  if (!faces) return work();
  const seeded = diceConfig.randomUniform;
  fixDice(faces);
  const fixed = diceConfig.randomUniform;
  let thrown = 0;
  diceConfig.randomUniform = (sides) => (thrown++, fixed(sides));
  try {
    const result = work();
    if (thrown !== faces.length) throw new Error(`${thrown} dice were thrown, not ${faces.length}`);
    return result;
  } finally {
    diceConfig.randomUniform = seeded;
  }
}

/** Draws from a shipped table. Without a roll it takes the rows in turn, so that it uses up no fixed dice. */
export function drawRow({ terrain, roll }, turn) {
  const { die, rows } = terrains.find(({ id }) => id === terrain.kind);
  const face = roll ?? (turn % die) + 1;
  const { name, hide } = rows.find(({ range: [low, high] }) => face >= low && face <= high);
  return { name, hide };
}
