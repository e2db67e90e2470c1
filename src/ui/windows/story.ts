import { storyPage } from "../../engine/queries/story";
import { beatsOf } from "../../engine/story/beats";
import { say, t } from "../../foundry/i18n";
import { askerFor, perspectiveFor, textFor } from "../../foundry/storage/situation";
import { findChase } from "../../foundry/storage/store";
import type { Controls } from "../parts/controls";
import { coloursFor, layout, type Piece, type Pieces } from "../parts/layout";
import { repaintLists, showPanel } from "../parts/panel";
import { beatOf } from "../story/lines";
import { asShown } from "./shown";

const storyPiece = layout<{
  label: string;
  colours: string;
  chapters: { title: string; lines: Piece[] }[];
  buttons: Pieces;
}>("story/window");

/** The window is repainted with every command, so it shows a long story one page at a time. */
export async function showStory(chaseId: string): Promise<void> {
  let page = 0;
  const turn = (by: number) => (): void => {
    page += by;
    repaintLists();
  };
  const present = (controls: Controls): Pieces => {
    const chase = findChase(chaseId);
    if (!chase) return [];
    const shown = asShown(chase);
    const perspective = perspectiveFor(shown, game.user);
    const context = textFor(shown, perspective);
    const { chapters, pages } = storyPage(askerFor(shown, perspective), page);
    page = Math.min(page, pages - 1);
    const atFirst = page === pages - 1 ? t("recap.firstPage") : undefined;
    const atLast = page === 0 ? t("recap.lastPage") : undefined;
    return storyPiece({
      label: t("contents"),
      colours: coloursFor(perspective.side),
      chapters: chapters.map(({ title, lines }) => ({
        title: say(title, context),
        lines: beatsOf(lines).map((beat) => beatOf(beat, context, true)),
      })),
      buttons: pages > 1 && [
        controls.button({ label: t("recap.earlier"), icon: "chevron-left", blocked: atFirst, press: turn(1) }),
        controls.button({ label: t("recap.later"), icon: "chevron-right", blocked: atLast, press: turn(-1) }),
      ],
    });
  };
  await showPanel({ id: "story", title: t("recap.story"), lasting: true, present });
}
