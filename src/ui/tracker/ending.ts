import type { Side } from "../../basics/fields";
import { named } from "../../basics/phrase";
import { isFact, type Ending } from "../../engine/facts";
import { stepsBack } from "../../engine/log/timeline";
import { chartOf } from "../../engine/story/recap";
import { fatesOf } from "../../engine/story/story";
import { t } from "../../foundry/i18n";
import { latestOf } from "../../foundry/storage/family";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { chartPicture } from "../story/chart";
import { mishapsAtEnd } from "./mishaps";
import { maskCommand } from "./runner-row";
import type { Tracker } from "./tracker";

const endingPiece = layout<{
  winner: Side | "neither";
  title: string;
  fates: string[];
  lastWord?: string;
  secrets: Piece[];
  chart?: Piece;
  own: Pieces;
}>("tracker/ending");

function lastWordOf({ stored }: Tracker): string | undefined {
  for (const { entry } of stepsBack(stored.timeline)) {
    const ended = entry.facts.find((fact) => isFact(fact, "ended"));
    if (ended) return ended.text;
  }
  return undefined;
}

/** Those who split off are unmasked in their own chase. */
function secretButtons(tracker: Tracker): Pieces {
  const { chase, perspective, stored } = tracker;
  const own = [...chase.runners, ...chase.departed].filter((runner) => latestOf(stored, runner) === runner);
  return [
    own
      .filter((runner) => perspective.isMasked(runner))
      .map(({ id }) =>
        tracker.button({
          label: tracker.t("ending.unmask", { name: named(id) }),
          icon: "eye",
          key: `unmask-${id}`,
          press: (request) => tracker.send(maskCommand(tracker, id, false), request),
        }),
      ),
    chase.veiled && tracker.button({ label: t("ending.unveil"), icon: "eye", send: { do: "options", veiled: false } }),
  ];
}

export function endingPage(tracker: Tracker, ending: Ending): Piece {
  const { chase, procedure, stored, perspective, voice, isGM } = tracker;
  return endingPiece({
    winner: ending === "escaped" ? "prey" : ending === "caught" ? "hunters" : "neither",
    title: t(`ending.${ending}`),
    fates: fatesOf(procedure, chase).map(({ text }) => tracker.say(text)),
    lastWord: lastWordOf(tracker),
    secrets: piecesIn(isGM && secretButtons(tracker)),
    chart: chartPicture(chartOf(procedure, stored.timeline, perspective), voice),
    own: [uiOf(procedure).ending?.(tracker), mishapsAtEnd(tracker)],
  });
}
