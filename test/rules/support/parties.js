import { readdirSync, readFileSync } from "node:fs";
import { decide, decideStart } from "../../../src/engine/deciding/decide";
import { applyAll } from "../../../src/engine/state/apply";
import { specOfApproach } from "../../../src/engine/state/approaches";
import { POINTS_RULES } from "../../../src/procedures/points/rules";
import { facedBy, forkAhead, yetToAct } from "../../../src/procedures/points/rules/chase";
import { drive, rollSpec, seedDice } from "./dice.js";
import { LOOKUPS } from "./play.js";

// Parties as dnd5e and pf2e give them, the shipped obstacles, and points chases played with both.

const SOURCE = new URL("../../../packs/_source/", import.meta.url);

function rowsOf(path) {
  const { results } = JSON.parse(readFileSync(new URL(path, SOURCE), "utf8"));
  return results.map(({ name, range, flags }) => ({ range, hazard: { name, ...flags["chase-tracker"] } }));
}

export const TERRAINS = readdirSync(new URL("terrains", SOURCE)).map((file) => file.replace(".json", ""));

/** A terrain's rows, each once for every face of the die that gives it. */
export const typicalOf = (terrain) =>
  rowsOf(`terrains/${terrain}.json`).flatMap(({ range: [low, high], hazard }) => Array(high - low + 1).fill(hazard));

export const readyRoute = (name) =>
  rowsOf(`routes/${name}.json`).reduce((places, { range: [place], hazard }) => {
    (places[place - 1] ??= []).push(hazard);
    return places;
  }, []);

/** Each skill's ability, and what it serves. */
const SKILLS = {
  dnd5e: {
    athletics: "str run obstacle swim force",
    acrobatics: "dex run",
    stealth: "dex hide",
    sleight: "dex obstacle",
    vehicle: "wis boat",
    perception: "wis search",
    deception: "cha charm",
    intimidation: "cha charm",
    persuasion: "cha charm",
    arcana: "int lore",
    history: "int lore",
    religion: "int lore",
    nature: "int nature",
    survival: "wis nature",
  },
  pf2e: {
    athletics: "str run obstacle swim boat force",
    acrobatics: "dex run",
    stealth: "dex hide",
    sleight: "dex obstacle",
    crafting: "int obstacle",
    perception: "wis search",
    deception: "cha charm",
    intimidation: "cha charm",
    persuasion: "cha charm",
    arcana: "int lore",
    history: "int lore",
    religion: "wis lore",
    nature: "wis nature",
    survival: "wis nature",
  },
};

/** Abilities from best to worst, trained skills from the favourite down, and the further ones that pf2e gives. */
const HEROES = Object.entries({
  fighter: ["str con dex wis cha int", "athletics intimidation perception survival", "acrobatics crafting"],
  rogue: [
    "dex cha con int wis str",
    "stealth sleight acrobatics deception perception history",
    "athletics persuasion intimidation survival",
  ],
  wizard: ["int dex con wis cha str", "arcana history crafting nature", "acrobatics stealth religion sleight"],
  cleric: ["wis con str cha int dex", "religion persuasion perception history", "athletics nature"],
  ranger: ["dex wis con str int cha", "survival stealth nature perception athletics", "acrobatics crafting"],
  bard: ["cha dex con int wis str", "persuasion deception acrobatics history sleight", "stealth intimidation"],
});

const BONUSES = {
  dnd5e(level, { rank, trained, isExpert }) {
    const ability = [3 + (level >= 4) + (level >= 8), 2, 2, 1, 0, -1][rank];
    return ability + (trained < 0 ? 0 : Math.ceil(level / 4) + 1) * (isExpert ? 2 : 1);
  },
  pf2e(level, { rank, trained, id }) {
    const ability = [4 + (level >= 10), 2, 2, 1, 0, 0][rank] + (rank > 0 && rank < 4 ? Math.floor(level / 5) : 0);
    const raised = [(level >= 3) + (level >= 7), (level >= 5) + (level >= 9), +(level >= 11)][trained] ?? 0;
    const item = trained === 0 ? (level >= 3) + (level >= 9) : 0;
    return ability + (trained < 0 && id !== "perception" ? 0 : level + 2 + 2 * raised + item);
  },
};

const LEVEL_DCS = { 1: 15, 5: 20, 12: 30 };

function heroOf(system, level, number) {
  const [name, lists] = HEROES[number % HEROES.length];
  const [abilities, usual, further] = lists.map((list) => list.split(" "));
  const skills = system === "pf2e" ? [...usual, ...further] : usual;
  const checks = Object.entries(SKILLS[system]).map(([id, words]) => {
    const [[ability, ...uses], trained] = [words.split(" "), skills.indexOf(id)];
    const isExpert = name === "rogue" && trained < 2;
    const bonus = BONUSES[system](level, { id, rank: abilities.indexOf(ability), trained, isExpert });
    return { id, label: id, uses, bonus };
  });
  return { id: name + number, owners: ["ann"], sheet: { checks } };
}

/** What `setupOf` takes for a party against one NPC. `first` is the hero that the party begins with. */
export function partyChase({ system, level, size, side, first = 0 }) {
  const heroes = Array.from({ length: size }, (_, number) => heroOf(system, level, first + number));
  const levels = system === "pf2e" && { shift: level, grading: { standard: LEVEL_DCS[level] - level, step: 2 } };
  return { rules: "points", dice: "d20", pacing: "medium", [side]: heroes, ...levels };
}

/** The approach with the best bonus for its difficulty. */
function bestWay(chase, runner) {
  const step = chase.grading?.step ?? 3;
  const worths = facedBy(chase, runner.side).hazard.approaches.map((approach) => {
    const { bonus } = specOfApproach(approach, chase, runner, LOOKUPS);
    return bonus - { easy: -step, standard: 0, hard: step }[approach.difficulty];
  });
  return worths.indexOf(Math.max(...worths));
}

function nextCommand(chase, ways) {
  if (!chase.turn) return { do: "endRound" };
  if (chase.turn === "prey" && forkAhead(chase)) {
    const heroes = chase.runners.filter(({ side }) => side === "prey").map((hero) => ({ ...hero, owners: [] }));
    return POINTS_RULES.npcMoves({ ...chase, runners: heroes }, { lookups: LOOKUPS }).next().value;
  }
  const [runner] = yetToAct(chase, chase.turn);
  const meeting = `${runner.id} ${facedBy(chase, chase.turn).hazard.name}`;
  return { do: "attempt", by: runner.id, approach: (ways[meeting] ??= bestWay(chase, runner)) };
}

/** Plays one set-up many times, and gives the prey's share of the wins, that of first-round endings, and the median. */
export function playMany(setup, typical, count, seed = 1) {
  seedDice(seed);
  const ways = {};
  const context = { lookups: LOOKUPS };
  const reply = (need) => {
    if (need.kind === "roll") return rollSpec(need.spec());
    const rows = typical.filter(({ name }) => !need.avoid.includes(name));
    const fresh = rows.length > 0 ? rows : typical;
    return fresh[rollSpec({ dice: `1d${fresh.length}`, bonus: 0 }).total - 1];
  };
  const after = (chase, deciding) => applyAll(POINTS_RULES, chase, drive(deciding, reply));
  const ends = Array.from({ length: count }, () => {
    let chase = after(POINTS_RULES.begin(setup), decideStart(POINTS_RULES, setup, context));
    while (chase.status === "running")
      chase = after(chase, decide(POINTS_RULES, chase, nextCommand(chase, ways), context));
    return chase;
  });
  const shareOf = (holds) => ends.filter(holds).length / count;
  return {
    away: shareOf(({ status }) => status === "escaped"),
    atOnce: shareOf(({ round }) => round === 1),
    median: ends.map(({ round }) => round).sort((a, b) => a - b)[Math.floor(count / 2)],
  };
}
