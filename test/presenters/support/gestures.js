// What a person reads and does, on the pages that presenters and templates give.
import { originOf } from "./seat.js";

/** On one line, and without the signs between a roll's parts. */
export function wordsOf(element) {
  const texts = (node) => (node.nodeType === node.TEXT_NODE ? [node.data] : [...node.childNodes].flatMap(texts));
  return texts(element)
    .join(" ")
    .replace(/[\s=→·]+/g, " ")
    .trim();
}

const nameOf = (element) => element.getAttribute("aria-label") ?? wordsOf(element);
const fits = (name, label) => (label instanceof RegExp ? label.test(name) : name.startsWith(label));

function theOne(found, what, within) {
  if (found.length !== 1) throw new Error(`${found.length} of ${what} in: ${wordsOf(within)}`);
  return found[0];
}

/** By how their names begin, since odds may follow the label. */
export const buttonsOf = (within, label) =>
  [...within.querySelectorAll("button")].filter((button) => fits(nameOf(button), label));

export const buttonOf = (within, label) => theOne(buttonsOf(within, label), label, within);
export const isBlocked = (within, label) => buttonOf(within, label).hasAttribute("aria-disabled");

/** Where a face would stand by itself, from 0 to 1 along the ground. */
export const placeOfRacer = (racer) => Number(/([\d.]+)%[^%]*$/.exec(racer.getAttribute("style"))[1]) / 100;

function groupOf(within, name) {
  const groups = [...within.querySelectorAll("[role=group]")].filter((group) => nameOf(group) === name);
  return theOne(groups, name, within);
}

/** The GM picks a runner from the list, and a player switches to it. */
function pick(seat, runner) {
  for (const [key, button] of originOf(seat.tracker).controls.buttons)
    if (!button.pressed && key.startsWith("play-") && [runner, `Act or rule for ${runner}`].includes(button.label))
      button.press();
}

/** A runner's row of tactics. */
export function barOf(seat, runner) {
  pick(seat, runner);
  return groupOf(seat.tracker, runner);
}

export const sideOf = (seat, title) => groupOf(seat.tracker, title);

/** The "Roll" button, and not "Roll for everyone". */
export const ROLL = /^Roll(?! for)/;

export async function press(within, label) {
  const { seat, window, controls } = originOf(within);
  await seat.press(window, controls.buttons.get(buttonOf(within, label).dataset.control));
}

export const click = (seat, label) => press(seat.tracker, label);

/** Clicks a button of the GM's that goes past the players, and answers its question. */
export async function insist(seat, label) {
  await click(seat, label);
  await answer(seat, {}, `${label} anyway`);
}

export const play = (seat, runner, tactic) => press(barOf(seat, runner), tactic);

async function choose(seat, menu, label) {
  if (buttonOf(seat.tracker, menu).getAttribute("aria-pressed") !== "true") await click(seat, menu);
  // Whoever does not find an entry looks into each group.
  for (const group of seat.tracker.querySelectorAll("[data-control^=group-][aria-pressed=false]"))
    if (buttonsOf(seat.tracker, label).length === 0) await click(seat, nameOf(group));
  await click(seat, label);
}

export const chooseFromMore = (seat, label) => choose(seat, "More", label);
export function chooseRuling(seat, runner, label) {
  pick(seat, runner);
  return choose(seat, `Rulings for ${runner}`, label);
}

/** A field of the open prompt, by how its label begins. */
export function fieldOf({ prompt }, name) {
  const labels = [...prompt.querySelectorAll("label")].filter((label) => fits(wordsOf(label), name));
  const label = labels.find((one) => wordsOf(one) === name) ?? theOne(labels, name, prompt);
  return label.querySelector("input") ?? prompt.querySelector(`[id="${label.getAttribute("for")}"]`);
}

/** Sets fields by label: true or false for a box, otherwise the text to type or the option to choose. */
export function fillIn(seat, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = fieldOf(seat, name);
    const options = [...field.querySelectorAll("option")].filter((option) => wordsOf(option) === value);
    const chosen = field.tagName === "SELECT" ? theOne(options, value, field) : field;
    const text = chosen !== field || value === true ? chosen.getAttribute("value") : String(value || "");
    originOf(field).window.entered.set(field.getAttribute("name"), text);
  }
}

/** Fills in the open prompt and presses its button, which must close it. */
export async function answer(seat, values, button) {
  const window = seat.prompts.at(-1);
  fillIn(seat, values);
  await press(seat.prompt, button);
  if (seat.prompts.includes(window)) throw new Error(`The prompt stayed open: ${window.problem}`);
}
