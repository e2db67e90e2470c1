import { activeOn, findRunner, type Chase } from "./chase";
import { isAction, type Command } from "./commands";
import { chancesOf } from "./dice/distribution";
import { gapOf, toThirds } from "./distance/track";
import type { RollAsk } from "./draft";
import { named, phrase, type Phrase } from "./phrase";
import { rollsOf, specIfKnown } from "./probe";
import { findRoll, rollsIn } from "./rolls";
import type { Lookups } from "./runner";
import { chaseOf, type Timeline } from "./timeline";

// What the rules allow, but is likelier a slip of the finger. The window asks before it sends any of these.

/** A total this rare, as of a die that explodes four times, counts as one that the dice do not give. */
const RARE = 1e-3;
/** A table's own bonuses can take a check this far from the numbers that the module knows. */
const LEEWAY = { check: 10, initiative: 2, fatigue: 0 };

const TOTALS = ["total", "against", "search", "fatigue", "prey", "hunters", "totals"];

/** Why a typed total is hard to believe. `shift` is how far the table's bonuses are above the usual ones. */
function doubtTotal(ask: RollAsk, total: number, shift: number): Phrase | undefined {
  const spec = specIfKnown(ask);
  const results = spec && chancesOf(spec)?.toSorted((a, b) => b.total - a.total);
  if (!spec || !results) return undefined;
  let above = spec.explodes || spec.dice.includes("x") ? 0 : 1;
  const most = results.find(({ chance }) => (above += chance) > RARE)?.total ?? 0;
  const least = results.at(-1)?.total ?? 0;
  const kind = ask.purpose === "initiative" || ask.purpose === "fatigue" ? ask.purpose : "check";
  const [low, high] = [least - LEEWAY[kind], most + LEEWAY[kind] + (kind === "check" ? Math.max(0, shift) : 0)];
  return total < low || total > high ? phrase("doubt.total", { total, dice: spec.dice }) : undefined;
}

/** Why a ruling may not be meant: it ends the chase for someone, at once or at the next obstacle. */
function doubtRuling(chase: Chase, command: Command): Phrase | undefined {
  if (chase.rules === "clock") {
    const clock = command.do === "adjust" ? command.clock : undefined;
    const isOff = clock !== undefined && (clock < 1 || clock > chase.die);
    return isOff ? phrase("doubt.clock", { clock, die: chase.die }) : undefined;
  }
  if (command.do === "options" && command.escape) {
    const line = toThirds(command.escape);
    const beyond = activeOn(chase, "prey").find((prey) => gapOf(chase, prey) >= line);
    return beyond && phrase("doubt.escape", { name: named(beyond) });
  }
  if (command.do !== "place" || command.gap === undefined || command.state) return undefined;
  const name = named(command.runner);
  if (findRunner(chase, command.runner)?.side === "hunters")
    return command.gap > 0 ? phrase("doubt.ahead", { name }) : undefined;
  if (command.gap <= 0) return phrase("doubt.noLead", { name });
  return chase.escape !== null && command.gap >= chase.escape ? phrase("doubt.escape", { name }) : undefined;
}

/** The rolls that a command would take, had none of its totals been typed. */
function asksOf(chase: Chase, command: Command, lookups: Lookups): RollAsk[] {
  const untyped = Object.entries(command).filter(([field]) => !TOTALS.includes(field));
  // Every total is optional, so what remains is still that command.
  return [...rollsOf(chase, Object.fromEntries(untyped) as Command, { lookups })];
}

/** Each typed total of a command, with the roll that it stands for. */
function typedIn(timeline: Timeline, command: Command, lookups: Lookups): { ask?: RollAsk; total: unknown }[] {
  if (command.do === "reroll") {
    const roll = findRoll(timeline, ({ id }) => id === command.roll);
    const { before, entry } = roll?.step ?? {};
    if (!roll || !before || entry?.kind !== "step" || !entry.command) return [];
    const place = rollsIn(roll.step).findIndex(({ id }) => id === roll.id);
    return [{ ask: asksOf(before, entry.command, lookups)[place], total: command.total }];
  }
  const fields = new Map(Object.entries<unknown>(command));
  const rolls = isAction(command) || ["answer", "initiative"].includes(command.do) || fields.has("totals");
  if (!rolls || !TOTALS.some((field) => fields.has(field))) return [];
  const totals = "totals" in command ? [...(command.totals ?? [])] : [];
  return asksOf(chaseOf(timeline), command, lookups).map((ask, place) => {
    // An answer's first roll is always its `total`.
    const field = command.do === "answer" && place === 0 ? "total" : ask.slot;
    return { ask, total: field === "totals" ? totals.shift() : fields.get(field) };
  });
}

/** Why a command may be a slip, if it may. It throws the command's Refusal. */
export function doubtOf(timeline: Timeline, command: Command, lookups: Lookups): Phrase | undefined {
  const chase = chaseOf(timeline);
  const doubts = typedIn(timeline, command, lookups).map(({ ask, total }) =>
    ask && typeof total === "number" ? doubtTotal(ask, total, chase.dice.shift) : undefined,
  );
  return doubts.find(Boolean) ?? doubtRuling(chase, command);
}
