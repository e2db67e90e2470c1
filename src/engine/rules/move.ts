import type { Part, Phrase } from "../../basics/phrase";
import type { Action } from "./command";

/** One thing that a runner could do now, as a button offers it. */
export interface Move<Own extends Action = Action> {
  /** It is aimed already, at the first of `aims`, so that a late click cannot hit something else. */
  command: Own;
  /** Tells it from the runner's other moves, where its command's name and approach do not. */
  id?: string;
  label: Part;
  hint: Phrase;
  /** It is for its aim, and not against it. */
  isHelp?: boolean;
  /** Why it would gain nothing, although the rules allow it. */
  futility?: Phrase;
  /** For a way past an obstacle: what is rolled, and against what, unless that is secret. */
  way?: { check: Part; difficulty: number | null; hasMishap: boolean };
  /** What it can be aimed at. `note` says why one is out of the ordinary. */
  aims: { id: string; name: Part; note?: Phrase; command: Own }[];
}
