import type { Side } from "../../basics/fields";
import type { Part, Phrase } from "../../basics/phrase";
import type { Move } from "../rules/move";
import type { ChaseTypes } from "../rules/procedure";
import { getRunner, titleOf, type Chase } from "../state/chase";
import type { Identity } from "../visibility/perspective";
import { viewOf, type CommonView } from "../visibility/view";
import type { Asker } from "./asker";
import { assess, isSameRoll, readingOf, termsOfCheck } from "./next-rolls";
import { ownResult } from "./own-result";
import { pointToSpend, typedTotals } from "./past-rolls";
import { offersPowers, powerAims, powerOffers } from "./powers";
import { checksToRoll, roleInCrew, skillsOfTeam } from "./runners";
import { endingTold, latestStory, leadChart, recentStories, storyPage } from "./story";
import { rollsToType } from "./typed-rolls";

// All that a presenter can learn of a chase. Each answer is plain data that is made for one viewer, and none leads back
// to the chase or its log.

const QUERIES = {
  ...{ roleInCrew, checksToRoll, skillsOfTeam },
  ...{ assess, isSameRoll, termsOfCheck, readingOf, rollsToType, pointToSpend, typedTotals },
  ...{ offersPowers, powerOffers, powerAims },
  ...{ storyPage, latestStory, recentStories, ownResult, leadChart, endingTold },
};

/** The same functions, without their first argument. */
type Queries = {
  [Name in keyof typeof QUERIES]: (typeof QUERIES)[Name] extends (asker: Asker, ...rest: infer Rest) => infer Answer
    ? (...rest: Rest) => Answer
    : never;
};

/** One chase as one viewer may know it. */
export interface Knowledge<T extends ChaseTypes = ChaseTypes> extends Pick<Chase, "rules" | "dice" | "terrain"> {
  view: CommonView & T["view"];
  title: Part;
  /** The side that the viewer roots for. */
  side: Side;
  /** The id of a flood or the like that is all of the hunt. */
  force?: string;
  /** How many phases are over, and the name of the latest. */
  phase: { passed: number; name?: Phrase };
  /** The id of the log's last entry, and whether that is its first. */
  entry: { id: string; isFirst: boolean };
  identify: (runner: string) => Identity;
  moves: (runner: string) => Move<T["action"]>[];
  /** What can be asked about any chase, and about one of this kind. */
  query: Queries;
  own: T["queries"];
}

export function knowledgeFor(asker: Asker): Knowledge {
  const { procedure, chase, timeline, perspective } = asker;
  const { passed, isUnderWay } = procedure.phaseOf(chase);
  const phase = isUnderWay ? passed + 1 : chase.status === "running" ? passed : 0;
  const bound = Object.entries<(asker: Asker, ...rest: never[]) => unknown>(QUERIES).map(([name, query]) => [
    name,
    query.bind(null, asker),
  ]);
  return {
    rules: chase.rules,
    dice: chase.dice,
    terrain: chase.terrain,
    view: viewOf(procedure, perspective),
    title: titleOf(chase),
    side: perspective.side,
    force: perspective.force,
    phase: { passed, name: phase > 0 ? procedure.phaseName(phase) : undefined },
    entry: { id: timeline.last, isFirst: timeline.length === 1 },
    identify: (id) => perspective.identify(id),
    moves: (id) => procedure.moves(chase, getRunner(chase, id), perspective),
    // A list of entries forgets which function has which name.
    query: Object.fromEntries(bound) as Queries,
    own: procedure.queries?.(perspective) ?? {},
  };
}
