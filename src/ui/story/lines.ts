import { other, type Side } from "../../basics/fields";
import { named, phrase } from "../../basics/phrase";
import { gistOf, type Beat, type Gist } from "../../engine/story/beats";
import type { Line } from "../../engine/story/line";
import { say, t, type TextContext } from "../../foundry/i18n";
import type { ChaseText } from "../../foundry/storage/situation";
import { faceOf } from "../parts/face";
import { classes, layout, textsIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { rollPicture } from "./roll";

// One beat of a story, on a card or in the story window.

const linePiece = layout<{
  classes: string;
  /** It has more to show than its first line, and says whether that shows at first. */
  fold?: { isOpen: boolean };
  said: Piece;
  details: Pieces;
}>("story/line");
const saidPiece = layout<{
  face?: string;
  text: string;
  picture?: string;
  /** An obstacle's words, or what a phase did for the prey. */
  under: string[];
  gist?: Piece;
}>("story/said");
const gistPiece = layout<{ total?: string; gain?: string; favours?: Side; mishap?: string; landed?: string }>(
  "story/gist",
);
const verdictPiece = layout<{ result?: { sign: string; word: string; favours: Side }; text: string }>("story/verdict");

export function gistPicture({ total, gain, favours, mishap, landed }: Gist, context: TextContext): Piece | undefined {
  if (total === undefined && gain === undefined && !mishap) return undefined;
  const [said, won] = [total, gain].map((part) => (part === undefined ? undefined : say(part, context)));
  return gistPiece({ total: said, gain: won, favours, landed, mishap: mishap && t("mishap.mark") });
}

function verdictOf(line: Line, context: ChaseText): Pieces {
  const { side = "prey", rolls = [], success, verdict = "", degree } = line;
  if (rolls.length === 0 || (success === undefined && verdict === "")) return undefined;
  const plain = success ? (rolls[0]?.outcome?.exploded ? "roll.critical" : "roll.success") : "roll.failure";
  const word = t(line.outcome ?? (degree ? `degree.${degree}` : plain));
  const result = { sign: success ? "✓" : "✗", word, favours: success ? side : other(side) };
  return verdictPiece({ result: success === undefined ? undefined : result, text: say(verdict, context) });
}

function lineOf(beat: Beat, context: ChaseText, fold?: { isOpen: boolean }): Piece {
  const { head, scene, details } = beat;
  const { style, side, runner, rolls = [], rows = [] } = head;
  const rowsOf = (wanted: Side): string[] =>
    rows.flatMap((row) =>
      row.side === wanted ? say(phrase("log.row", { name: named(row.runner), change: row.change }), context) : [],
    );
  const more = [...rowsOf("hunters").map((text): Line => ({ style: "aside", text })), ...details];
  const isFoldable = rolls.length + more.length > 0 || !!scene;
  return linePiece({
    classes: classes(
      "ct-line",
      `ct-is-${style}`,
      side && `ct-${side}`,
      scene && "ct-scene",
      head.opensPhase && "ct-phase",
      head.isProminent && "ct-prominent",
    ),
    fold: isFoldable ? fold : undefined,
    said: saidPiece({
      face: runner && faceOf(context.identify(runner)),
      text: say(head.text, context),
      picture: scene?.picture ?? head.picture,
      under: scene ? textsIn(say(scene.text, context)) : rowsOf("prey"),
      gist: fold && gistPicture(gistOf(beat), context),
    }),
    details: [
      rolls.map((roll) => rollPicture(roll, context)),
      verdictOf(head, context),
      uiOf(context).figure?.(head, context),
      more.map((line) => lineOf({ head: line, details: [] }, context)),
    ],
  });
}

export function beatOf(beat: Beat, context: ChaseText, isOpen = false): Piece {
  return lineOf(beat, context, { isOpen });
}
