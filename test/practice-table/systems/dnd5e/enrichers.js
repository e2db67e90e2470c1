// The common forms of dnd5e's markup. Like the system, an enricher gives null for what it cannot make sense of.
import { element, icon } from "../../client/html.js";
import { game } from "../../client/state.js";
import { DND5E } from "./data.js";

const RULES = ["Blinded", "Difficult Terrain", "Frightened", "Grappled", "Poisoned", "Prone", "Restrained", "Stunned"];

const squeezed = (name) => name.toLowerCase().replaceAll(" ", "");
const button = (...label) => element("a", { class: "roll-link" }, icon("fa-solid fa-dice-d20"), ...label);

/** Options are written as `key=value`, or as a bare value whose meaning is guessed. */
function optionsOf(written = "") {
  const words = written.split(" ").filter(Boolean);
  const named = Object.fromEntries(words.filter((word) => word.includes("=")).map((word) => word.split("=")));
  return { named, bare: words.filter((word) => !word.includes("=")) };
}

function entryOf(entries, names) {
  const isNamed = ([key, { label }]) => names.some((name) => name && [key, squeezed(label)].includes(squeezed(name)));
  return Object.entries(entries).find(isNamed)?.[1];
}

function test(kind, { named, bare }, label) {
  const skill = kind === "save" ? undefined : entryOf(DND5E.skills, [named.skill, ...bare]);
  const ability = entryOf(DND5E.abilities, [named.ability, ...bare]) ?? DND5E.abilities[skill?.ability];
  if (!ability) return null;
  const dc = named.hideDC === "true" ? undefined : (named.dc ?? bare.find((word) => /^\d+$/.test(word)));
  const noun = named.format === "long" && (kind === "save" ? "saving throw" : "check");
  const words = [dc && `DC ${dc}`, ability.label, skill && `(${skill.label})`, noun].filter(Boolean).join(" ");
  const request = game.user.isGM && element("a", { class: "enricher-action" }, icon("fa-solid fa-comment-dots"));
  return element("span", { class: "roll-link-group" }, button(label ?? words), request);
}

function damage({ named, bare }, label) {
  const isFormula = (word) => /\d|^[+-]$/.test(word);
  const formula = named.formula ?? bare.filter(isFormula).join(" ");
  if (!formula) return null;
  const type = named.type ?? bare.find((word) => !isFormula(word) && word !== "average");
  const averaged = named.average === "true" || bare.includes("average");
  const extreme = (end) => new Roll(formula).evaluateSync({ [end]: true }).total;
  const amount = averaged ? `${Math.floor((extreme("minimize") + extreme("maximize")) / 2)} (${formula})` : formula;
  return button(label ?? [amount, type].filter(Boolean).join(" "));
}

function command({ groups: { kind, options, label } }) {
  return /damage|heal/.test(kind) ? damage(optionsOf(options), label) : test(kind, optionsOf(options), label);
}

function reference({ groups: { options, label } }) {
  const { named, bare } = optionsOf(options);
  const rule = RULES.find((name) => squeezed(name) === squeezed(named.condition ?? named.rule ?? bare.join("")));
  return rule ? element("span", { class: "reference-link" }, element("a", {}, label ?? rule)) : null;
}

export const ENRICHERS = [
  {
    pattern: /\[\[\/(?<kind>check|skill|save|damage|healing|heal)(?<options> [^\]]*)?\]\](?:\{(?<label>[^}]+)\})?/g,
    enricher: command,
  },
  { pattern: /&Reference\[(?<options>[^\]]+)\](?:\{(?<label>[^}]+)\})?/gi, enricher: reference },
];
