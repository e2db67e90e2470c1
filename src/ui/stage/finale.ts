import type { Side } from "../../basics/fields";
import type { Ending } from "../../engine/state/facts";
import { winnerOf } from "../../engine/story/fates";
import { t } from "../../foundry/i18n";
import { faceOf } from "../parts/face";
import { classes, layout, type Piece } from "../parts/layout";
import type { Tracker } from "../tracker/tracker";

// The stage once the chase has ended.

const MOST_CAPTORS = 3;
const SPARKS = 18;

interface Portrait {
  face: string;
  name: string;
  classes: string;
}

const finalePiece = layout<{
  classes: string;
  outcome?: string;
  title: string;
  fates: string[];
  lastWord?: string;
  portraits: Portrait[];
  sparks: number[];
}>("stage/finale");

type Summary = ReturnType<Tracker["query"]["endingTold"]>;

/** Where some got away and some did not, a player among the prey wins or loses with their own runners. */
function winnerFor({ view, isGM }: Tracker, ending: Ending, { people, away }: Summary): Side | undefined {
  if (ending !== "mixed") return winnerOf(ending);
  const own = isGM ? [] : view.runners.filter(({ id, side, mine }) => side === "prey" && mine && people.includes(id));
  const fates = new Set(own.map(({ id }) => away.includes(id)));
  return fates.size !== 1 ? undefined : fates.has(true) ? "prey" : "hunters";
}

/** Everyone who was caught or got away has a face, beside the first of those who made the catch. */
function portraitsOf({ identify }: Tracker, { captors, caught, away }: Summary): Portrait[] {
  const hunters = captors.slice(0, MOST_CAPTORS);
  return [hunters, caught, away].flatMap((group) =>
    group.map((id) => ({
      face: faceOf(identify(id)),
      name: identify(id).name,
      classes: classes("ct-portrait", group === hunters ? "ct-hunters" : "ct-prey", group === caught && "ct-caught"),
    })),
  );
}

export function finaleOf(tracker: Tracker, ending: Ending, isFresh: boolean): Piece {
  const { view, isGM } = tracker;
  const summary = tracker.query.endingTold();
  const winner = winnerFor(tracker, ending, summary);
  const isWon = winner === tracker.side;
  const own = new Set(isGM ? [] : view.runners.filter(({ mine }) => mine).map(({ side }) => side));
  return finalePiece({
    classes: classes("ct-finale", `ct-${winner ?? "neither"}`, isWon && "ct-won", isFresh && "ct-arriving"),
    outcome: winner && own.size === 1 ? t(`ending.yours.${isWon ? "won" : "lost"}`) : undefined,
    title: t(`ending.${ending}`),
    fates: summary.lines.map(({ text }) => tracker.say(text)),
    lastWord: summary.lastWord,
    portraits: portraitsOf(tracker, summary),
    sparks: isWon && isFresh ? Array.from({ length: SPARKS }, (_, place) => place / SPARKS) : [],
  });
}
