import { either, prose } from "../../basics/phrase";
import type { CommandOf } from "../../engine/rules/command";
import type { SHOW_NEXT } from "../../engine/rules/route";
import { nameOfObstacle } from "../../engine/story/obstacles";
import type { ObstacleView, RouteView } from "../../engine/visibility/obstacle-view";
import { say, t } from "../../foundry/i18n";
import { explained } from "../parts/controls";
import { layout, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { mishapLine, secretLine, waysLine, wayWords } from "../parts/obstacle-words";
import type { Ahead } from "../procedure-ui";
import type { CommandControls, Tracker } from "./tracker";

// What the GM knows of an obstacle, and what comes after it on a route.

const notesPiece = layout<{ ways?: { label: string; each: string[] }; mishap?: string; secret?: string }>(
  "tracker/notes",
);

/** Players see the ways past on their buttons, and learn of the mishap when it happens. */
export function notesOnObstacle({ isGM, dice }: Tracker, obstacle: ObstacleView | null): Pieces {
  if (!isGM || !obstacle) return undefined;
  const { approaches, mishap, secret } = obstacle;
  const isPlain = !mishap && approaches.every(({ label, check }) => !label && check === "run");
  const each = isPlain ? [] : approaches.map((way) => say(wayWords(way, dice)));
  const ways = each.length > 0 ? { label: t("way.title"), each } : undefined;
  return !!(ways ?? mishap ?? secret) && notesPiece({ ways, mishap: mishapLine(mishap), secret: secretLine(secret) });
}

/** The commands that a procedure needs in order to play a route. */
type RouteCommand = { do: "choose"; branch: number } | CommandOf<typeof SHOW_NEXT>;

/** What comes next, for the GM, and for players once it has been shown. At a fork the GM chooses. */
export function routeAhead(
  tracker: Pick<Tracker, "isGM" | "dice"> & CommandControls<RouteCommand>,
  route: RouteView | null,
  isDue: boolean,
): Ahead {
  if (!route || route.next.length === 0) return {};
  const { next, isShown } = route;
  const isFork = next.length > 1;
  const branches = next.map(({ name, approaches }, branch) =>
    tracker.button({
      label: say(prose(name)),
      hint: waysLine(approaches, tracker.dice),
      icon: "code-fork",
      send: { do: "choose", branch },
    }),
  );
  const isChoice = tracker.isGM && isFork && isDue;
  const ahead = notice({
    icon: "route",
    tone: isChoice ? "urgent" : "quiet",
    text: t(tracker.isGM && isFork ? "route.forkAhead" : "route.next", { names: either(next.map(nameOfObstacle)) }),
    buttons: tracker.isGM && [
      isFork && branches,
      !isShown && tracker.button({ ...explained("route.show"), icon: "eye", bare: true, send: { do: "show" } }),
    ],
  });
  return isChoice ? { fork: ahead } : { notes: ahead };
}
