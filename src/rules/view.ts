import type { Chase, RunnerOf } from "./chase";
import { clockView, type ClockView } from "./clock/view";
import type { CheckSlot } from "./dice/outcome";
import { profileOf } from "./dice/profile";
import { distanceView, type DistanceView } from "./distance/view";
import type { OpenCheck, Status } from "./facts";
import type { Side } from "./fields";
import { isNpc, type RunnerState } from "./runner";
import type { Sight } from "./sight";

export interface RunnerView {
  id: string;
  name: string;
  img: string | null;
  side: Side;
  state: RunnerState;
  size: number;
  /** The viewer may act for it. */
  mine: boolean;
  npc: boolean;
  /** Players other than its own are not shown who it is. */
  masked: boolean;
  /** The text of a raised hand, which may be empty. Null when the hand is down. */
  hand: string | null;
}

/** Something that the GM is asked to rule on. */
export interface Question {
  about: "ties" | "falling" | "found" | "exhausted" | "dragging";
  runner?: string;
}

/** A roll that the chase waits for. */
export interface CheckView {
  id: string;
  runner: string;
  slot: CheckSlot;
  do: OpenCheck["action"]["do"];
  by: string;
  free: boolean;
}

export interface CommonView {
  name: string;
  status: Status;
  terrain: { name: string; img: string | null };
  dice: { profile: string; typed: boolean };
  veiled: boolean;
  checks: CheckView[];
}

export type View = CommonView & (ClockView | DistanceView);

function runnerView(runner: RunnerOf<Chase>, sight: Sight): RunnerView {
  const { id, side, state } = runner;
  const { name, img = null } = sight.identify(id);
  const hand = sight.chase.hands.find((raised) => raised.runner === id);
  const roles = { mine: sight.plays(runner), npc: isNpc(runner, sight.lookups), masked: sight.isMasked(runner) };
  return { id, name, img, side, state, size: runner.size ?? 1, ...roles, hand: hand ? (hand.text ?? "") : null };
}

function checkView({ id, runner, slot, action }: OpenCheck): CheckView {
  return { id, runner, slot, do: action.do, by: action.by, free: "free" in action && action.free === true };
}

/** Plain JSON that lists what the viewer may see. Nothing is copied whole and then trimmed. */
export function viewOf(sight: Sight): View {
  const { chase } = sight;
  const common: CommonView = {
    name: chase.name,
    status: chase.status,
    terrain: { name: chase.terrain.name, img: chase.terrain.img ?? null },
    dice: { profile: profileOf(chase.dice).id, typed: chase.dice.typed },
    veiled: chase.veiled,
    checks: chase.checks.map(checkView),
  };
  const basics = (runner: RunnerOf<Chase>): RunnerView => runnerView(runner, sight);
  return {
    ...common,
    ...(chase.rules === "clock" ? clockView(chase, sight, basics) : distanceView(chase, sight, basics)),
  };
}
