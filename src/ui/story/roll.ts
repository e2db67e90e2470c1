import { sum } from "../../basics/fields";
import { named, phrase, signed, type Part } from "../../basics/phrase";
import type { Outcome } from "../../dice/outcome";
import type { ShownRoll } from "../../engine/story/line";
import { heroPointName } from "../../foundry/actors/hero-points";
import { checkLabel, say, t } from "../../foundry/i18n";
import type { ChaseText } from "../../foundry/storage/situation";
import { adapterFor } from "../../systems/registry";
import { classes, layout, type Piece } from "../parts/layout";

// One roll, with its dice and what went into it.

const rollPiece = layout<{
  classes: string;
  caption: string;
  /** Absent where the viewer may not see the roll. */
  shown?: {
    notes: string[];
    dice: { value: string; counts: boolean; isTop: boolean }[];
    bonus?: string;
    added: string[];
    /** It stands between the dice and the total. */
    sign?: string;
    total?: string;
    words?: string;
  };
  secret: string;
}>("story/roll");

/** A roll stores its check's name in the language of whoever rolled it. The game system knows it in the reader's. */
function ownLabelOf(check: string, { dice }: ChaseText): string | undefined {
  return adapterFor(dice.profile)
    ?.checkTerms?.()
    .find(({ id }) => id === check)?.label;
}

function notesOf(outcome: Outcome, context: ChaseText): string[] {
  const { check, label, skill, tag, edge = 0, carry, speed, helpers = [], formula, source } = outcome;
  const notes: (Part | false | undefined)[] = [
    check && checkLabel(check, ownLabelOf(check, context) ?? label),
    skill,
    tag && phrase(`roll.tag.${tag}`),
    edge !== 0 && phrase(edge > 0 ? "roll.advantage" : "roll.disadvantage"),
    !!carry && phrase("roll.carry", { carry: signed(carry) }),
    !!speed && phrase("roll.speed", { speed: signed(speed) }),
    ...helpers.map((helper) => phrase("roll.helper", { name: named(helper) })),
    !!outcome.fate && phrase("roll.fate"),
    outcome.heroPoint && phrase(`roll.${heroPointName()}`),
    formula,
    source && phrase(`roll.source.${source}`),
    outcome.fumble ? outcome.shown === undefined && phrase("roll.fumble") : outcome.exploded && phrase("roll.exploded"),
  ];
  return notes.flatMap((note) => (note ? say(note, context) : []));
}

/** Dice that are counted do not add up to their result. */
function signOf({ faces = [], bonus = 0, shown }: Outcome): string {
  return shown === undefined || sum(faces.map(([, value, counts]) => value * counts)) + bonus === shown ? "=" : "→";
}

export function rollPicture({ caption, outcome, detailed, total, words }: ShownRoll, context: ChaseText): Piece {
  // One die that is read as it fell needs no sum.
  const isItsOwnTotal = outcome?.faces?.length === 1 && outcome.faces[0]?.[1] === outcome.shown;
  const shown = outcome && {
    notes: notesOf(outcome, context),
    dice: (outcome.faces ?? []).map(([sides, value, counts]) => ({
      value: say(value),
      counts: counts === 1,
      isTop: value === sides,
    })),
    bonus: outcome.bonus ? say(signed(outcome.bonus)) : undefined,
    added: [outcome.speed, outcome.carry].flatMap((by) =>
      by && outcome.shown === undefined && outcome.faces ? say(signed(by)) : [],
    ),
    sign: outcome.faces?.length && !isItsOwnTotal ? signOf(outcome) : undefined,
    total: total === undefined || isItsOwnTotal ? undefined : say(total),
    words: words === undefined ? undefined : say(words, context),
  };
  return rollPiece({
    classes: classes("ct-roll", outcome ? !detailed && "ct-result-only" : "ct-unseen", outcome?.seenBy && "ct-private"),
    caption: say(caption, context),
    shown: shown ?? undefined,
    secret: t("roll.secret"),
  });
}
