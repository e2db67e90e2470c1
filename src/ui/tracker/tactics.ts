import { obstacleName } from "../../rules/clock/story";
import { chooseTarget } from "../../rules/clock/targets";
import type { Action } from "../../rules/commands";
import { preyWho } from "../../rules/distance/track";
import { named, phrase, type Part } from "../../rules/phrase";
import type { RunnerView } from "../../rules/view";
import type { Desk } from "./desk";

type Tactic = Action["do"];

/** What a tactic can be aimed at, as the fields of a command. */
interface Aim {
  fields: object;
  id: string;
  name: Part;
  /** False for an obstacle that only a free action can reach. */
  due?: boolean;
}

/** The name that a tactic goes by just now, under `tactic` in the language file. */
export function wordingOf({ chase }: Desk, tactic: Tactic, side: string): string {
  if (chase.rules === "clock") {
    if (tactic === "run" && chase.risky) return side === "prey" ? "fleeRisky" : "overtakeRisky";
    if (tactic === "run") return side === "prey" ? "flee" : "overtake";
    return tactic === "pass" && chase.first === side ? "hold" : tactic;
  }
  if (tactic !== "pursue" || preyWho(chase, "hide").length === 0) return tactic;
  return preyWho(chase, "dash").length > 0 ? "pursueAndSearch" : "search";
}

/** The first is the one that a plain click takes. */
function aimsOf({ view, chase }: Desk, tactic: Tactic, { side }: RunnerView): Aim[] {
  if (view.rules !== "clock" || chase.rules !== "clock") return [];
  const aim = (fields: object, name: Part, due?: boolean): Aim => ({ fields, id: JSON.stringify(fields), name, due });
  if (tactic === "evade") {
    const faced = view.obstacles
      .filter((obstacle) => obstacle.side === side)
      .toSorted((a, b) => Number(b.due) - Number(a.due));
    return faced.map((obstacle) => aim({ obstacle: obstacle.id }, obstacleName(obstacle), obstacle.due));
  }
  if (tactic === "contest")
    return view.deeds
      .filter((deed) => deed.side !== side)
      .map(({ by, what }) => aim({ target: by, what }, phrase(`deed.${what}`, { name: named(by) })));
  const rivals =
    tactic === "attack"
      ? [
          chooseTarget(chase, side),
          ...chase.runners.filter((rival) => rival.side !== side && rival.state === "running"),
        ]
      : [];
  return [...new Set(rivals)].map(({ id }) => aim({ target: id }, named(id)));
}

/** A runner's tactics. Each is aimed when it is drawn, so that a late click cannot hit something else. */
export function offersTo(
  desk: Desk,
  runner: RunnerView,
): (ReturnType<Desk["assess"]> & { wording: string; aims: Aim[] })[] {
  const { id, side } = runner;
  const tactics: Tactic[] =
    desk.view.rules === "clock"
      ? ["run", "evade", "contest", "obstacle", "attack", "pass"]
      : side === "prey"
        ? ["dash", "hide"]
        : ["pursue"];
  return tactics.map((tactic) => {
    const aims = aimsOf(desk, tactic, runner);
    return { ...desk.assess({ do: tactic, by: id, ...aims[0]?.fields }), wording: wordingOf(desk, tactic, side), aims };
  });
}
