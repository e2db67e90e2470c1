import { other } from "../../basics/fields";
import { named, phrase, type Phrase } from "../../basics/phrase";
import { portrait } from "../../basics/portrait";
import { markWords } from "../../dice/presets";
import { IDEA, TACKLE } from "../runners/power";
import { getRunner, isInChase, type Chase } from "../state/chase";
import type { SharedFactOf } from "../state/facts";
import { isStoppedBySheet } from "../state/stops";
import type { Perspective } from "../visibility/perspective";
import { quote, showPlainRoll, showRoll, type Line } from "./line";

// How powers, their damage and stops are told in any chase.

/** A masked runner's spell would say something of who it is. */
function isUnseen(perspective: Perspective, runner: string): boolean {
  return perspective.identify(runner).unknown;
}

function deedOf({ by, power, target, text }: SharedFactOf<"powerUsed">, perspective: Perspective): Phrase {
  const data = { name: named(by), target: target ? named(target) : "" };
  if (power.id === IDEA)
    return text ? phrase("story.ownWords", { ...data, words: text }) : phrase("power.story.idea", data);
  if (power.id === TACKLE.id) return phrase("power.story.tackles", data);
  const what = isUnseen(perspective, by) ? phrase("power.unseen") : power.label;
  return phrase(target ? "power.story.usesOn" : "power.story.uses", { ...data, power: what });
}

/** Its difficulty is a number of its user's sheet, and an NPC's stays the GM's. */
function verdictOf(
  { by, power, isCritical, rolls }: SharedFactOf<"powerUsed">,
  perspective: Perspective,
): Phrase | undefined {
  const user = perspective.runner(by);
  if (isCritical && [rolls.total, rolls.against].every((roll) => !roll || perspective.sees(roll)))
    return phrase("stage.critical");
  if (power.difficulty === undefined || !user || !perspective.seesDiceOf(user)) return undefined;
  return phrase("power.story.saveNeeded", { total: markWords(perspective.chase.dice, power.difficulty) });
}

export function powerLines(used: SharedFactOf<"powerUsed">, perspective: Perspective): Line[] {
  const { by, power, target, rolls, landed, isShort, isImmune, isRaised, paid, text } = used;
  const side = perspective.runner(by)?.side;
  const data = { name: named(by), target: named(target ?? by) };
  const resisting = phrase(power.kind === "snare" ? "power.story.saves" : "story.defends", { name: data.target });
  const action: Line = {
    style: "action",
    runner: by,
    side,
    text: deedOf(used, perspective),
    isProminent: true,
    picture: isUnseen(perspective, by) ? undefined : portrait(power.img),
    rolls: [
      ...showRoll(perspective, rolls.total, undefined, "rival"),
      ...(isShort ? [] : showRoll(perspective, rolls.against, resisting, power.kind === "snare" ? "rival" : "attack")),
    ],
    success: landed ?? true,
    verdict: isShort ? undefined : verdictOf(used, perspective),
    outcome:
      landed === undefined
        ? undefined
        : `power.story.${landed ? "lands" : power.kind === "snare" && !isShort ? "resisted" : "misses"}`,
  };
  const asides = [
    isShort && phrase("power.story.short", data),
    isRaised && phrase("power.story.raised", data),
    isImmune && phrase("power.story.immune", data),
    paid && phrase("power.story.paid"),
  ];
  return [
    action,
    ...asides.flatMap((aside): Line[] => (aside ? [{ style: "aside", text: aside }] : [])),
    ...quote(power.id === IDEA ? undefined : text),
  ];
}

/** An action that has been made, and waits for its target's player to roll. */
export function awaitedSaveLines(
  { check: { action, runner }, rolls }: SharedFactOf<"checkOpened">,
  perspective: Perspective,
): Line[] {
  const text = phrase("power.story.awaits", { name: named(action.by), target: named(runner) });
  const side = perspective.runner(action.by)?.side;
  return [
    { style: "action", runner: action.by, side, text, rolls: showRoll(perspective, rolls.total, undefined, "rival") },
  ];
}

export function damageLines(fact: SharedFactOf<"mishap">, perspective: Perspective): Line[] {
  const { runner, rolls, share = 1 } = fact;
  const key = share === 1 ? "whole" : share < 1 ? "halved" : "doubled";
  const text = phrase(`power.story.damage.${key}`, { name: named(runner) });
  return [
    {
      style: "mishap",
      text,
      isDealt: true,
      rolls: showPlainRoll(perspective, rolls.damage, phrase("purpose.damage")),
    },
  ];
}

/** One that only stalls is told by its procedure. */
export function haltLines({ runner, halt }: SharedFactOf<"halted">, perspective: Perspective): Line[] {
  const side = perspective.runner(runner)?.side;
  const text = phrase(halt.by ? "power.story.stopped" : "power.story.sprawls", { name: named(runner) });
  return halt.stalls ? [] : [{ style: "effect", side: side && other(side), text, isProminent: true }];
}

/** Why it is stopped, as far as the viewer is shown who it is. */
export function causeOfStop(runner: string, { condition }: { condition?: string }, isKnown = true): Phrase {
  const name = named(runner);
  if (!isKnown) return phrase("stop.plain", { name });
  return condition ? phrase("stop.condition", { name, condition: { condition } }) : phrase("stop.health", { name });
}

export function stopLines({ runner, stop }: SharedFactOf<"stopSet">, before: Chase, perspective: Perspective): Line[] {
  const was = getRunner(before, runner);
  const isStopping = !!stop && stop.phases !== 0;
  if (!isInChase(was) || (!isStopping && !isStoppedBySheet(was))) return [];
  const text = isStopping
    ? causeOfStop(runner, stop, !isUnseen(perspective, runner))
    : phrase("stop.over", { name: named(runner) });
  return [{ style: "event", runner, text }];
}
