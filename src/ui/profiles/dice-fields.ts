import type { Key, Part } from "../../basics/phrase";
import { STARTING_POINTS } from "../../dice/games";
import { MOST_SUCCESSES } from "../../dice/inputs";
import { BANDS } from "../../dice/kind";
import {
  GAME_IDS,
  PURPOSES,
  type BandedProfile,
  type Game,
  type GameProfile,
  type Throw,
  type ThrowOf,
  type VariantId,
} from "../../dice/profile";
import { isVariant, VARIANTS } from "../../dice/variants";
import { likelyFor, type FoundNumber } from "../../foundry/actors/likely-numbers";
import { say, t } from "../../foundry/i18n";
import { checkSum } from "../../foundry/rolls/formulas";
import { systemDice } from "../../foundry/storage/profiles";
import { VARIANT_OF_SYSTEM } from "../../systems/presets";
import type { Controls } from "../parts/controls";
import { attempt, type Field, type Fields, type Form } from "../parts/form";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { readNumber } from "../parts/typed-number";
import type { ProfileDraft, StartingPoint } from "./draft";

// The fields that say how a profile's dice are thrown and read.

/** The part of a profile that is about its dice. */
type ProfileDice = Pick<GameProfile, "game"> | Omit<BandedProfile, keyof GameProfile>;

type DiceFields = Fields<ProfileDice> & { family: Throw["family"] };

const dicePiece = layout<{
  start: Pieces;
  numbers: Pieces;
  title: string;
  hint?: string;
  bands: Pieces;
  degrees: { fields: Pieces }[];
  buttons: Pieces;
}>("profiles/dice");

type Naming = (...parts: (string | number)[]) => string;

function formulaFields(form: Form, name: Naming, rolls: Omit<ThrowOf<"sum">, "family">): Fields<typeof rolls> {
  const field = (which: keyof typeof rolls): Field<string | undefined> => {
    const typed = form.entered.get(name(which))?.trim();
    const hint = typed ? attempt(() => checkSum(typed)).problem : undefined;
    return form.text(name(which), t(`editor.${which}`), { value: rolls[which], hint });
  };
  const [roll, advantage, disadvantage] = [field("roll"), field("advantage"), field("disadvantage")];
  return {
    items: [roll, advantage, disadvantage],
    read: () => ({ roll: roll.require(), advantage: advantage.require(), disadvantage: disadvantage.require() }),
  };
}

/** People write a die as "10" or as "d10". */
function readSides(text: string, label: string): number | undefined {
  return readNumber(text.replace(/^\s*1?[dw](?=\d)/i, ""), label);
}

function throwFields(form: Form, name: Naming, thrown: Throw): Fields<Throw> {
  const number = (which: "sides" | "successOn" | "edgeDice" | "wild", value: number): Field<number | undefined> =>
    form.typed(name(which), t(`editor.${which}`), readSides, { value: String(value) });
  switch (thrown.family) {
    case "sum": {
      const rolls = formulaFields(form, name, thrown);
      return { items: rolls.items, read: () => ({ family: "sum", ...rolls.read() }) };
    }
    case "count": {
      const [sides, on, more] = [
        number("sides", thrown.sides),
        number("successOn", thrown.successOn),
        number("edgeDice", thrown.edgeDice),
      ];
      return {
        items: [sides, on, more],
        read: () => ({ family: "count", sides: sides.require(), successOn: on.require(), edgeDice: more.require() }),
      };
    }
    case "step": {
      const wild = number("wild", thrown.wild);
      return { items: wild, read: () => ({ family: "step", wild: wild.read() ?? 0 }) };
    }
    default: {
      const sides = number("sides", thrown.sides);
      return { items: sides, read: () => ({ family: thrown.family, sides: sides.require() }) };
    }
  }
}

function gameFields(
  controls: Controls,
  draft: ProfileDraft,
  game: Game<Part>,
  name: Naming,
  start: Pieces,
): Fields<ProfileDice> {
  const { form } = controls;
  const { family } = game.throw;
  const thrown = throwFields(form, name, game.throw);
  const average = form.number(name("average"), t("editor.average"), {
    value: game.average,
    hint: t(`dice.${family}.number`),
  });
  const failure = form.text(name("failure"), t("editor.failure"), { value: say(game.failure) });
  const count = draft.successCounts.get(name()) ?? game.successes.length;
  const successes = Array.from({ length: count }, (_, place) => {
    const { name: called = "", from } = game.successes[place] ?? {};
    const data = { number: place + 1 };
    return {
      name: form.text(name("name", place), t("editor.success", data), { value: say(called) }),
      from: form.typed(
        name("from", place),
        t(`editor.from.${family}`, data),
        (text, label) => readNumber(text.replace("%", ""), label),
        { value: String(from ?? "") },
      ),
    };
  });
  const recount = (label: Key, icon: string, change: number): Piece =>
    controls.button({ label: t(label), icon, press: () => draft.successCounts.set(name(), count + change) });
  return {
    items: dicePiece({
      start,
      numbers: [thrown.items, average],
      title: t("editor.degrees"),
      hint: t(`editor.degreesHint.${family}`),
      bands: [],
      degrees: [{ fields: failure }, ...successes.map(({ name, from }) => ({ fields: [name, from] }))],
      buttons: [
        count < MOST_SUCCESSES && recount("editor.addSuccess", "plus", 1),
        count > 1 && recount("editor.removeSuccess", "minus", -1),
      ],
    }),
    read: () => ({
      game: {
        throw: thrown.read(),
        failure: failure.require(),
        successes: successes.map(({ name, from }) => ({ name: name.require(), from: from.require() })),
        average: average.require(),
      },
    }),
  };
}

/** A game's own degrees are not for editing. Its preset's are stored beside them. */
function variantFields(
  form: Form,
  variant: VariantId,
  value: number,
  name: Naming,
  start: Pieces,
): Fields<ProfileDice> {
  const { throw: thrown, failure, successes } = STARTING_POINTS[VARIANTS[variant].base];
  const average = form.number(name("average"), t("editor.average"), { value, hint: t(`dice.${thrown.family}.number`) });
  const hint = say(VARIANTS[variant].game.successes.map(({ name }) => name));
  const said = { failure: say(failure), successes: successes.map(({ name, from }) => ({ name: say(name), from })) };
  return {
    items: dicePiece({
      start,
      numbers: average,
      title: t("editor.degrees"),
      hint,
      bands: [],
      degrees: [],
      buttons: [],
    }),
    read: () => ({ game: { throw: thrown, ...said, average: average.require(), variant } }),
  };
}

/** A profile with five bands keeps them, so that it goes on giving the same results. */
function bandedFields(form: Form, name: Naming, profile: BandedProfile): Fields<ProfileDice> {
  const rolls = formulaFields(form, name, profile);
  const bands = BANDS.slice(1).map((band, place) =>
    form.number(name(band), t(`band.${band}`), { value: profile.bands[place] }),
  );
  return {
    items: dicePiece({ start: [], numbers: rolls.items, title: t("editor.bands"), bands, degrees: [], buttons: [] }),
    read: () => ({ ...rolls.read(), bands: bands.map((band) => band.require()) }),
  };
}

/** A skill above this is a percentage. */
const HIGHEST_SCORE = 24;

/** The world's own dice if they are known, or else a guess from how large an actor's numbers are. */
function likelyStart(found: FoundNumber[]): string | undefined {
  const skills = PURPOSES.flatMap((purpose) => likelyFor(purpose, found, "under").slice(0, 1));
  return (
    systemDice() ??
    (skills.filter(({ value }) => value > HIGHEST_SCORE).length > skills.length / 2 ? "percentile" : undefined)
  );
}

/** A new profile starts from a preset. `found` are the sample actor's numbers. */
export function diceFields(controls: Controls, draft: ProfileDraft, found: FoundNumber[]): DiceFields {
  const { source } = draft;
  const under =
    (group: string): Naming =>
    (...parts) =>
      draft.field(group, ...parts);
  const fieldsOf = (dice: Game<Part>, variant: VariantId | undefined, group: string, start: Pieces): DiceFields => ({
    ...(variant
      ? variantFields(controls.form, variant, dice.average, under(group), start)
      : gameFields(controls, draft, dice, under(group), start)),
    family: dice.throw.family,
  });
  if (source && "game" in source) return fieldsOf(source.game, source.game.variant, "dice", []);
  if (source) return { ...bandedFields(controls.form, under("dice"), source), family: "sum" };
  const own = VARIANT_OF_SYSTEM[game.system.id];
  const presets = (["d20", ...GAME_IDS, ...(own ? [own] : [])] as const).map((value) => ({
    value,
    label: t(`profile.${value}`),
  }));
  const start = controls.form.choice<StartingPoint>(draft.field("start"), t("editor.start"), presets, {
    initial: (draft.start ??= likelyStart(found) ?? "d20"),
  });
  const id = start.read();
  return isVariant(id)
    ? fieldsOf(VARIANTS[id].game, id, id, start)
    : fieldsOf(STARTING_POINTS[id], undefined, id, start);
}
