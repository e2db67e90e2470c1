import { named, phrase, type Part } from "../../basics/phrase";
import { rollsIn } from "../log/rolls";
import { notesIn, stepsBack } from "../log/timeline";
import { beatsOf, gistOf, type Gist } from "../story/beats";
import { storyOf } from "../story/story";
import type { Asker } from "./asker";

/** How many steps back a player's own result is still shown. */
const STEPS_REMEMBERED = 30;

interface OwnResult extends Gist {
  text: Part;
  /** What the end of the phase then did for the runner. */
  change?: Part;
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
    if (beat) {
      const rows = storyOf(procedure, newest, perspective).flatMap((line) => line.rows ?? []);
      const change = rows.find((row) => row.runner === runner)?.change;
      return {
        text: beat.head.text,
        ...gistOf(beat, runner),
        change: change && runner && phrase("log.row", { name: named(runner), change }),
      };
    }
    if (begins) break;
  }
  return undefined;
}
