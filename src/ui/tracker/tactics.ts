import { obstacleName } from "../../rules/clock/story";
import { chooseTarget } from "../../rules/clock/targets";
import type { Action } from "../../rules/commands";
import { preyWho } from "../../rules/distance/track";
import { named, phrase, type Part } from "../../rules/phrase";
import type { RunnerView } from "../../rules/view";
import type { Desk } from "./desk";

const ICONS: Record<Action["do"], string> = {
  run: "person-running",
  evade: "shuffle",
  contest: "hand",
  obstacle: "road-barrier",
  attack: "hand-fist",
  pass: "hourglass-half",
  dash: "person-running",
  hide: "eye-slash",
  pursue: "person-running",
};

export interface Offered {
  label: string;
  hint: string;
  icon: string;
  /** What the plain click is aimed at. */
  detail?: string;
  command: Action;
}

type Wording =
  Exclude<Action["do"], "run"> | `${"flee" | "overtake"}${"" | "Risky"}` | "hold" | "search" | "pursueAndSearch";

export function tacticsOf({ view }: Desk, { side }: RunnerView): Action["do"][] {
  if (view.rules === "clock") return ["run", "evade", "contest", "obstacle", "attack", "pass"];
  return side === "prey" ? ["dash", "hide"] : ["pursue"];
}

function wordsFor({ chase }: Desk, tactic: Action["do"], { side }: Pick<RunnerView, "side">): Wording {
  if (tactic === "run")
    return chase.risky
      ? (`${side === "prey" ? "flee" : "overtake"}Risky` as const)
      : side === "prey"
        ? "flee"
        : "overtake";
  if (tactic === "pass") return chase.rules === "clock" && chase.first === side ? "hold" : "pass";
  if (tactic !== "pursue" || chase.rules === "clock" || preyWho(chase, "hide").length === 0) return tactic;
  return preyWho(chase, "dash").length > 0 ? "pursueAndSearch" : "search";
}

/** The target is fixed when the button is drawn, so that a late click cannot hit another one. */
function aim(
  desk: Desk,
  tactic: Action["do"],
  { id: by, side }: Pick<RunnerView, "id" | "side">,
): Pick<Offered, "command" | "detail"> {
  const { view, chase } = desk;
  const plain = { command: { do: tactic, by } };
  if (view.rules !== "clock" || chase.rules !== "clock" || view.status !== "running") return plain;
  const obstacle = tactic === "evade" ? view.obstacles.find((faced) => faced.side === side && faced.due) : undefined;
  const deed = tactic === "contest" ? view.deeds.find((done) => done.side !== side) : undefined;
  const target = tactic === "attack" ? chooseTarget(chase, side).id : undefined;
  const at = (what: Part): string => desk.t("tactic.aimedAt", { what });
  if (obstacle) return { command: { do: "evade", by, obstacle: obstacle.id }, detail: at(obstacleName(obstacle)) };
  if (deed)
    return {
      command: { do: "contest", by, target: deed.by, what: deed.what },
      detail: at(phrase(`deed.${deed.what}`, { name: named(deed.by) })),
    };
  return target ? { command: { do: "attack", by, target }, detail: at(named(target)) } : plain;
}

export function offer(desk: Desk, tactic: Action["do"], runner: Pick<RunnerView, "id" | "side">): Offered {
  const words = wordsFor(desk, tactic, runner);
  const icon = words === "search" ? "magnifying-glass" : ICONS[tactic];
  return {
    label: desk.t(`tactic.${words}.label`),
    hint: desk.t(`tactic.${words}.hint`),
    icon,
    ...aim(desk, tactic, runner),
  };
}
