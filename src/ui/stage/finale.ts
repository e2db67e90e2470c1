import type { Side } from "../../basics/fields";
import { stepsBack } from "../../engine/log/timeline";
import { peopleIn, type ChaseRunner } from "../../engine/state/chase";
import { isFact, type Ending } from "../../engine/state/facts";
import { captorsIn, fateOf, fatesOf, gotAway, winnerOf, type Fate } from "../../engine/story/fates";
import { t } from "../../foundry/i18n";
import { faceOf } from "../parts/face";
import { classes, layout, type Piece } from "../parts/layout";
import type { Tracker } from "../tracker/tracker";

// The stage once the chase has ended.

const MOST_FACES = 6;
const SPARKS = 18;

interface Portrait {
  face: string;
  name: string;
  classes: string;
}

const finalePiece = layout<{
  classes: string;
  verdict?: string;
  title: string;
  fates: string[];
  lastWord?: string;
  portraits: Portrait[];
  sparks: number[];
}>("stage/finale");

function lastWordOf({ stored }: Tracker): string | undefined {
  for (const { entry } of stepsBack(stored.timeline)) {
    const ended = entry.facts.find((fact) => isFact(fact, "ended"));
    if (ended) return ended.text;
  }
  return undefined;
}

/** Where some got away and some did not, a player among the prey wins or loses with their own runners. */
function winnerFor({ chase, procedure, perspective, isGM }: Tracker, ending: Ending): Side | undefined {
  if (ending !== "mixed") return winnerOf(ending);
  const own = isGM ? [] : peopleIn(chase).filter((runner) => runner.side === "prey" && perspective.plays(runner));
  const fates = new Set(own.map((runner) => gotAway(fateOf(procedure, chase, runner))));
  return fates.size !== 1 ? undefined : fates.has(true) ? "prey" : "hunters";
}

/** Those who made the catch or got away stand large, and those who were caught beside them. */
function portraitsOf({ chase, procedure, perspective }: Tracker): Portrait[] {
  const fated = (fits: (fate: Fate | undefined) => boolean): ChaseRunner[] =>
    peopleIn(chase).filter((runner) => fits(fateOf(procedure, chase, runner)));
  const groups = [captorsIn(procedure, chase), fated((fate) => fate === "caught"), fated(gotAway)];
  const most = MOST_FACES / groups.filter(({ length }) => length > 0).length;
  return groups.flatMap((group, place) =>
    group.slice(0, most).map(({ id, side }) => ({
      face: faceOf(perspective.identify(id)),
      name: perspective.identify(id).name,
      classes: classes("ct-portrait", `ct-${side}`, place === 1 && "ct-caught"),
    })),
  );
}

export function finaleOf(tracker: Tracker, ending: Ending, isFresh: boolean): Piece {
  const { chase, procedure, perspective, view, isGM } = tracker;
  const winner = winnerFor(tracker, ending);
  const isWon = winner === perspective.side;
  const own = new Set(isGM ? [] : view.runners.filter(({ mine }) => mine).map(({ side }) => side));
  return finalePiece({
    classes: classes("ct-finale", `ct-${winner ?? "neither"}`, isWon && "ct-won", isFresh && "ct-arriving"),
    verdict: winner && own.size === 1 ? t(`ending.yours.${isWon ? "won" : "lost"}`) : undefined,
    title: t(`ending.${ending}`),
    fates: fatesOf(procedure, chase).map(({ text }) => tracker.say(text)),
    lastWord: lastWordOf(tracker),
    portraits: portraitsOf(tracker),
    sparks: isWon && isFresh ? Array.from({ length: SPARKS }, (_, place) => place / SPARKS) : [],
  });
}
