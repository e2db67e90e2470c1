import { momentFor, readCommand } from "../../engine/commands";
import { chaseOf, type Step } from "../../engine/log/timeline";
import type { Asker } from "../../engine/queries/asker";
import type { Command } from "../../engine/rules/command";
import type { Situation } from "../../engine/rules/procedure";
import type { Lookups } from "../../engine/runners/runner";
import type { Chase } from "../../engine/state/chase";
import { Perspective } from "../../engine/visibility/perspective";
import { liveLookups } from "../actors/lookups";
import { unitOf, viewerOf, type TextContext } from "../i18n";
import { knownProcedures } from "../procedures";
import { latestOf, rootIdOf } from "./family";
import type { StoredChase } from "./stored-chase";

export function lookupsFor(chase: StoredChase): Lookups {
  return liveLookups({
    account: rootIdOf(chase),
    lastSeen: chase.lastSeen,
    latest: (runner) => latestOf(chase, runner),
  });
}

/** What a user may know of a chase, or with null what every player may. `step` is one that may have been undone. */
export function perspectiveFor(
  chase: StoredChase,
  user: Pick<User.Implementation, "id" | "isGM"> | null,
  step?: Step,
): Perspective {
  return new Perspective(chaseOf(chase.timeline), viewerOf(user), lookupsFor(chase), step?.after);
}

/** All that it takes to put a chase's story into words and pictures. */
export type ChaseText = Required<TextContext> & Pick<Chase, "rules" | "dice">;

export function textFor(chase: StoredChase, perspective = perspectiveFor(chase, game.user)): ChaseText {
  const { rules, dice } = perspective.chase;
  return { rules, dice, unit: unitOf(chase.scene).id, identify: (id) => perspective.identify(id) };
}

export function askerFor({ procedure, timeline }: StoredChase, perspective: Perspective): Asker {
  return { procedure, timeline, perspective, chase: perspective.chase, lookups: perspective.lookups };
}

export function situationOf(stored: StoredChase): Situation {
  return { procedure: stored.procedure, chase: chaseOf(stored.timeline), lookups: lookupsFor(stored) };
}

/** Checks a command from outside, for this chase. */
export function commandFor({ procedure }: StoredChase, input: unknown): Command {
  return readCommand(procedure, input, knownProcedures());
}

/** The stretch of play that a command belongs to, in the chase as it stands or as someone saw it. */
export function momentIn({ procedure, timeline }: StoredChase, command: Command, seen = timeline): string {
  return momentFor(procedure, chaseOf(seen), command);
}
