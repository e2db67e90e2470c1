import { plural, signed } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { PURPOSES, type CustomCheck, type CustomProfile, type Purpose, type Throw } from "../../dice/profile";
import { formulaDataOf } from "../../foundry/actors/formula-data";
import { numberAt, pathsFrom } from "../../foundry/actors/health";
import { likelyFor, type FoundNumber } from "../../foundry/actors/likely-numbers";
import { say, t } from "../../foundry/i18n";
import { checkTypedFormula, readCheck } from "../../foundry/rolls/formulas";
import type { Controls } from "../parts/controls";
import { attempt, type Fields } from "../parts/form";
import { layout, type Piece, type Pieces } from "../parts/layout";
import type { CheckRow, ProfileDraft } from "./draft";

// The rows in which the GM picks, from a sample actor's numbers, what each purpose rolls and what health is.

/** More than these are found by searching. */
const MOST_LISTED = 12;

/** What all the rows share. Only one of them is unfolded at a time. */
interface Picking {
  draft: ProfileDraft;
  family: Throw["family"];
  actor: Actor.Stored | undefined;
  found: FoundNumber[];
  unfolded: string | undefined;
  unfold: (row: string | undefined) => void;
}

const rowPiece = layout<{
  id: string;
  title: string;
  button: Piece;
  trial?: { text: string; isProblem: boolean };
  unfolded?: { search: Piece; numbers: Pieces[]; note: string; fields: Pieces; clear: Pieces };
}>("profiles/row");

interface Picked {
  label: string;
  formula: string;
}

/** One row. `trial` says what a formula gives on the sample actor, or refuses. */
interface RowTerms {
  id: string;
  title: string;
  wanted: Purpose | "health";
  saved: Partial<Picked>;
  /** What it is without a number. */
  blank: string;
  offered: FoundNumber[];
  trial: (formula: string) => string;
  more?: Pieces;
}

function matching(numbers: FoundNumber[], search: string): FoundNumber[] {
  const words = search.toLowerCase().split(/\s+/);
  return numbers.filter(({ label, where, value }) =>
    words.every((word) => `${label} ${where} ${value}`.toLowerCase().includes(word)),
  );
}

/** A new profile begins with the likeliest number for each row, and keeps it when another actor is looked at. */
function suggestionFor({ draft, family }: Picking, { id, wanted, offered }: RowTerms): Picked | undefined {
  if (draft.source || (id !== wanted && wanted !== "health")) return undefined;
  const key = `${family} ${id}`;
  const suggestion = draft.suggested.get(key) ?? likelyFor(wanted, offered, family)[0];
  if (suggestion) draft.suggested.set(key, suggestion);
  return suggestion;
}

function pickRow(controls: Controls, picking: Picking, terms: RowTerms): Fields<Picked | undefined> {
  const { form } = controls;
  const { draft, family, unfolded, unfold } = picking;
  const { id, title, wanted, offered } = terms;
  const usual = suggestionFor(picking, terms) ?? terms.saved;
  const [labelName, formulaName] = [draft.field("label", id), draft.field("formula", id)];
  const label = form.text(labelName, t("editor.checkName"), { value: usual.label });
  const formula = form.text(formulaName, t("editor.formula"), { value: usual.formula });
  const typed = formula.read();
  const called = label.read() ?? offered.find((number) => number.formula === typed)?.label ?? title;
  const take = (pick: Picked) => (): void => {
    form.entered.set(labelName, pick.label).set(formulaName, pick.formula);
    unfold(undefined);
  };
  const buttonsFor = ({ label: name, formula: path, where, value }: FoundNumber): Pieces => [
    controls.button({
      label: `${name} ${say(value)}`,
      explanation: where,
      key: `pick-${path}`,
      press: take({ label: name, formula: path }),
    }),
    !!typed &&
      wanted !== "health" &&
      controls.button({
        label: t("editor.plus", { name }),
        icon: "plus",
        bare: true,
        key: `plus-${path}`,
        press: take({ label: `${called} + ${name}`, formula: `${typed} + ${path}` }),
      }),
  ];
  const unfolding = (): Parameters<typeof rowPiece>[0]["unfolded"] => {
    const search = form.text("search", t("editor.search"));
    const likely = likelyFor(wanted, offered, family);
    const hits = matching([...likely, ...offered.filter((number) => !likely.includes(number))], search.read() ?? "");
    const unlisted = hits.length - MOST_LISTED;
    return {
      search,
      numbers: hits.slice(0, MOST_LISTED).map(buttonsFor),
      note: hits.length === 0 ? t("editor.noNumbers") : unlisted > 0 ? say(plural("editor.moreNumbers", unlisted)) : "",
      fields: [wanted !== "health" && label, formula, terms.more],
      clear:
        !!typed &&
        controls.button({ label: t("editor.clear"), icon: "xmark", press: take({ label: "", formula: "" }) }),
    };
  };
  const { value = "", problem } = typed ? attempt(() => terms.trial(typed)) : {};
  return {
    items: rowPiece({
      id,
      title,
      button: controls.button({
        label: typed ? called : terms.blank,
        hint: t("editor.pickHint"),
        icon: "magnifying-glass",
        pressed: unfolded === id,
        key: `unfold-${id}`,
        press: () => unfold(unfolded === id ? undefined : id),
      }),
      trial: typed ? { text: problem ?? value, isProblem: problem !== undefined } : undefined,
      unfolded: unfolded === id ? unfolding() : undefined,
    }),
    read: () => (typed ? { label: called, formula: typed } : undefined),
  };
}

/** A row without a number is no check. A number that one actor lacks is no reason to refuse a profile. */
export function purposeRow(controls: Controls, picking: Picking, row: CheckRow): Fields<CustomCheck | undefined> {
  const { draft, actor, family, found } = picking;
  const { id } = row;
  const purposes = PURPOSES.filter((use) => use !== "armour" || family === "sum").map((value) => ({
    value,
    label: t(`purpose.${value}`),
  }));
  const purpose =
    id === row.use
      ? undefined
      : controls.form.choice(draft.field("use", id), t("editor.use"), purposes, { initial: row.use });
  const use = purpose?.read() ?? row.use;
  const isBanded = !!draft.source && !("game" in draft.source);
  const trial = (formula: string): string => {
    checkTypedFormula(formula, family === "sum");
    if (!actor) return "";
    const { extra, bonus } = readCheck({ id, label: "", formula, use }, formulaDataOf(actor));
    if (extra && family !== "sum") refuse("formula.numberOnly", { formula });
    return t("editor.gives", {
      name: actor.name,
      value: extra ?? (family === "sum" && use !== "armour" ? signed(bonus) : bonus),
    });
  };
  const blank = t(use === "armour" ? "editor.blank.armour" : isBanded ? "editor.blank.banded" : "editor.blank.average");
  const picked = pickRow(controls, picking, {
    id,
    title: t(`purpose.${use}`),
    wanted: use,
    saved: row,
    blank,
    offered: found,
    trial,
    more: purpose,
  });
  const read = (): CustomCheck | undefined => {
    const pick = picked.read();
    return pick && { id, use, ...pick };
  };
  return { items: picked.items, read };
}

type Health = Pick<CustomProfile, "health" | "healthCountsUp">;

/** Health must be a number of the actor's own, since harm is written to it. */
export function healthRow(controls: Controls, picking: Picking): Fields<Health> {
  const { draft, actor, found } = picking;
  const pathOf = (formula: string): string => pathsFrom(formula).value;
  const saved = draft.source?.health;
  const countsUp = controls.form.tick(draft.field("countsUp", "health"), t("health.countsUp"), {
    value: draft.source?.healthCountsUp,
  });
  const trial = (formula: string): string => {
    if (!actor) return "";
    const value = numberAt(actor, pathOf(formula)) ?? refuse("formula.missingPath", { path: formula });
    return t("editor.gives", { name: actor.name, value });
  };
  const picked = pickRow(controls, picking, {
    id: "health",
    title: t("editor.health"),
    wanted: "health",
    saved: { formula: saved && `@system.${pathOf(saved)}` },
    blank: t("editor.blank.health"),
    offered: found.filter(({ formula }) => actor && numberAt(actor, pathOf(formula)) !== undefined),
    trial,
    more: countsUp,
  });
  const read = (): Health => {
    const pick = picked.read();
    return { health: pick && pathOf(pick.formula), healthCountsUp: (pick && countsUp.read()) || undefined };
  };
  return { items: picked.items, read };
}
