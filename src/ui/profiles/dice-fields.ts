import { prose, type Key, type Part } from "../../basics/phrase";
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
import { STOCK_NAMES } from "../../foundry/stock-names";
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

/** The fields of one kind of dice. */
interface DiceSection {
  numbers: Pieces;
  title: string;
  hint?: string;
  bands?: Pieces;
  degrees?: Pieces[];
  buttons?: Pieces;
  read: () => ProfileDice;
}

const dicePiece = layout<Omit<DiceSection, "read"> & { start?: Piece }>("profiles/dice");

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
      const sides = number("sides", thrown.sides);
      const on = number("successOn", thrown.successOn);
      const more = number("edgeDice", thrown.edgeDice);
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

/** The name of a result. One that is left as the module gave it is saved in English, which each reader gets in their own language. */
function resultField(form: Form, name: string, label: string, given: Part): { field: Piece; read: () => string } {
  const stock: Partial<Record<string, string>> = STOCK_NAMES;
  const stored = (typeof given === "object" && "key" in given && stock[given.key]) || say(given);
  const value = say(prose(stored));
  const field = form.text(name, label, { value });
  return { field, read: () => (field.require() === value ? stored : field.require()) };
}

function gameFields(controls: Controls, draft: ProfileDraft, game: Game<Part>, name: Naming): DiceSection {
  const { form } = controls;
  const { family } = game.throw;
  const thrown = throwFields(form, name, game.throw);
  const hint = t(`dice.${family}.number`);
  const average = form.number(name("average"), t("editor.average"), { value: game.average, hint });
  const failure = resultField(form, name("failure"), t("editor.failure"), game.failure);
  const count = draft.successCounts.get(name()) ?? game.successes.length;
  const successes = Array.from({ length: count }, (_, place) => {
    const { name: called = "", from } = game.successes[place] ?? {};
    const data = { number: place + 1 };
    return {
      name: resultField(form, name("name", place), t("editor.success", data), called),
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
    numbers: [thrown.items, average],
    title: t("editor.degrees"),
    hint: t(`editor.degreesHint.${family}`),
    degrees: [failure.field, ...successes.map(({ name, from }) => [name.field, from])],
    buttons: [
      count < MOST_SUCCESSES && recount("editor.addSuccess", "plus", 1),
      count > 1 && recount("editor.removeSuccess", "minus", -1),
    ],
    read: () => ({
      game: {
        throw: thrown.read(),
        failure: failure.read(),
        successes: successes.map(({ name, from }) => ({ name: name.read(), from: from.require() })),
        average: average.require(),
      },
    }),
  };
}

/** A game's own degrees are not for editing. Its preset's are stored beside them. */
function variantFields(form: Form, variant: VariantId, value: number, name: Naming): DiceSection {
  const { throw: thrown, failure, successes } = STARTING_POINTS[VARIANTS[variant].base];
  const average = form.number(name("average"), t("editor.average"), { value, hint: t(`dice.${thrown.family}.number`) });
  const said = { failure: say(failure), successes: successes.map(({ name, from }) => ({ name: say(name), from })) };
  return {
    numbers: average,
    title: t("editor.degrees"),
    hint: say(VARIANTS[variant].game.successes.map(({ name }) => name)),
    read: () => ({ game: { throw: thrown, ...said, average: average.require(), variant } }),
  };
}

/** A profile with five bands keeps them, so that it goes on giving the same results. */
function bandedFields(form: Form, name: Naming, profile: BandedProfile): DiceSection {
  const rolls = formulaFields(form, name, profile);
  const bands = BANDS.slice(1).map((band, place) =>
    form.number(name(band), t(`band.${band}`), { value: profile.bands[place] }),
  );
  return {
    numbers: rolls.items,
    title: t("editor.bands"),
    bands,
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

type DiceFields = Fields<ProfileDice> & { family: Throw["family"] };

function laidOut({ read, ...section }: DiceSection, family: Throw["family"], start?: Piece): DiceFields {
  return { items: dicePiece({ ...section, start }), read, family };
}

/** A new profile starts from a preset. `found` are the sample actor's numbers. */
export function diceFields(controls: Controls, draft: ProfileDraft, found: FoundNumber[]): DiceFields {
  const { source } = draft;
  const under = (group: string): Naming => draft.field.bind(draft, group);
  const fieldsOf = (dice: Game<Part>, variant: VariantId | undefined, group: string, start?: Piece): DiceFields => {
    const section = variant
      ? variantFields(controls.form, variant, dice.average, under(group))
      : gameFields(controls, draft, dice, under(group));
    return laidOut(section, dice.throw.family, start);
  };
  if (source && "game" in source) return fieldsOf(source.game, source.game.variant, "dice");
  if (source) return laidOut(bandedFields(controls.form, under("dice"), source), "sum");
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
