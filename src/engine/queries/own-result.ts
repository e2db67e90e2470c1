import { named, phrase, type Part } from "../../basics/phrase";
import { rollsIn } from "../log/rolls";
import { notesIn, stepsBack } from "../log/timeline";
import { crewOf } from "../runners/crews";
import type { Runner } from "../runners/runner";
import type { Chase } from "../state/chase";
import { beatsOf, gistOf, type Gist } from "../story/beats";
import type { Line } from "../story/line";
import { storyOf } from "../story/story";
import type { Asker } from "./asker";

/** How many steps back a player's own result is still shown. */
const STEPS_REMEMBERED = 30;

interface OwnResult extends Gist {
  text: Part;
  /** Whether a power has landed, which its runner's own roll does not tell. */
  outcome?: Part;
  /** What the roll was, where it answered someone else's action. */
  caption?: Part;
  /** What then became of the runner, or else what the end of the phase did for it. */
  change?: Part;
}

function changeFor(runner: Runner, lines: Line[], chase: Chase): Part | undefined {
  const fate = lines.findLast(
    (line) => line.runner === runner.id && (line.style === "event" || line.style === "effect"),
  );
  const { id } = crewOf(chase.runners, runner).driver;
  const row = lines.flatMap(({ rows = [] }) => rows).find((one) => one.runner === id);
  return fate?.text ?? (row && phrase("log.row", { name: named(id), change: row.change }));
}

/** The last thing that one of a player's runners did or rolled in this phase, or in the step that ended the last. */
export function ownResult({ procedure, timeline, perspective }: Asker): OwnResult | undefined {
  const isOwn = (id: string | undefined): boolean => {
    const runner = perspective.runner(id);
    return !!runner && perspective.plays(runner);
  };
  const { head: newest } = timeline.now;
  let searched = 0;
  for (const step of stepsBack(timeline)) {
    const begins = notesIn(step).some(({ phase }) => phase === "begins");
    if (++searched > STEPS_REMEMBERED || (begins && step !== newest)) break;
    const acting = notesIn(step).map(({ action }) => action?.by);
    const runner = [...rollsIn(step).map(({ outcome }) => outcome.runner), ...acting].findLast(isOwn);
    const beats = runner ? beatsOf(storyOf(procedure, step, perspective)) : [];
    const beat = beats.findLast(
      ({ head }) =>
        head.style === "action" &&
        (head.runner === runner || head.rolls?.some(({ outcome }) => outcome?.runner === runner)),
    );
    const own = perspective.runner(runner);
    if (beat && own) {
      const { head } = beat;
      const since = [...new Set([step, newest])].flatMap((one) => storyOf(procedure, one, perspective));
      const answer = head.runner === runner ? undefined : head.rolls?.find(({ outcome }) => outcome?.runner === runner);
      return {
        text: head.text,
        outcome: head.outcome && phrase("log.sentence", { text: phrase(head.outcome) }),
        caption: answer?.caption,
        ...gistOf(beat, runner),
        change: changeFor(own, since, newest.before),
      };
    }
    if (begins) break;
  }
  return undefined;
}
