import { memo } from "../basics/memo";
import type { Key, NamesUnder, Part, Phrase } from "../basics/phrase";
import { DECIMALS_OF, METRES_IN, roundedLength, type Unit } from "../basics/units";
import type { PresetCheckId } from "../dice/presets";
import type { Purpose } from "../dice/profile";
import type { Terrain } from "../engine/obstacles/terrain";
import { asPurpose, idIn, titleOfCheck } from "../engine/runners/check-names";
import type { Identity, Viewer } from "../engine/visibility/perspective";
import { currentAdapter } from "../systems/registry";
import { findCondition } from "./actors/conditions";
import { spaceOf } from "./canvas/scene-scale";
import { shippedIdOf, translated } from "./shipped";
import { stockKeyOf } from "./stock-names";

const ROOT = "CHASE_TRACKER";
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Whose names, and which unit, a sentence is put into. */
export interface TextContext {
  identify?: (runner: string) => Identity;
  unit?: Unit;
}

export function t(key: Key, data: Record<string, Part> = {}): string {
  return say({ key, data });
}

/** The unit in which a scene's distances are shown and typed. */
export function unitOf(scene: Scene.Implementation | undefined): { id: Unit; perMetre: number; decimals: number } {
  const id = scene ? spaceOf(scene).unit : "metres";
  return { id, perMetre: 1 / METRES_IN[id], decimals: DECIMALS_OF[id] };
}

// Making one of these costs far more than using it.
const numberFormats = memo<Intl.NumberFormat>();
const listFormats = memo<Intl.ListFormat>();
const pluralRules = memo<Intl.PluralRules>();

function formatNumber(value: number, maximumFractionDigits: number): string {
  const { lang } = game.i18n;
  const make = (): Intl.NumberFormat => new Intl.NumberFormat(lang, { maximumFractionDigits });
  return numberFormats(`${lang} ${maximumFractionDigits}`, make).format(value);
}

/** A number as a field shows it. Without separators for thousands, it can be read back. */
export function asTyped(value: number): string {
  return String(value).replace(".", formatNumber(0.5, 1).charAt(1));
}

/** Never rounds a doubtful thing to 0% or 100%. */
export function percent(chance: number): string {
  const doubtful = chance > 1e-9 && chance < 1 - 1e-9;
  const value = Math.round(chance * 100);
  return t("unit.percent", { value: doubtful && value === 0 ? "<1" : doubtful && value === 100 ? ">99" : value });
}

/** Keeps right-to-left text from reordering the sentence around it. */
function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

function keyOf(phrase: Phrase): string {
  const key = `${ROOT}.${phrase.key}`;
  if (!("count" in phrase)) return key;
  const { lang } = game.i18n;
  const form = `${key}.${pluralRules(lang, () => new Intl.PluralRules(lang)).select(phrase.count)}`;
  return game.i18n.has(form) ? form : `${key}.other`;
}

function sayPhrase(phrase: Phrase, context: TextContext): string {
  const key = keyOf(phrase);
  const parts = Object.entries<Part>({ ...phrase.data, ...("count" in phrase && { count: phrase.count }) });
  const data = parts.map(([name, part]): [string, string] => {
    const words = typeof part === "string" ? isolate(part) : say(part, context);
    return [name, words];
  });
  // A name such as "Carts, etc." or "Look out!" needs no full stop after it.
  const ends = data.filter(([name, words]) => /[.!?]$/.test(words) && game.i18n.localize(key).includes(`{${name}}.`));
  const said = game.i18n.format(key, Object.fromEntries(data));
  return ends.reduce((text, [, words]) => text.replace(`${words}.`, () => words), said);
}

function sayList(parts: Part[], context: TextContext, type?: Intl.ListFormatType): string {
  const items = parts.map((part) => say(part, context)).filter(Boolean);
  if (!type) return items.join(t("listSeparator"));
  return listFormats(`${game.i18n.lang} ${type}`, () => game.i18n.getListFormatter({ type })).format(items);
}

/** Whole sentences, one after another. Those that are absent are left out. */
export function saySentences(sentences: (Part | false | undefined)[], context: TextContext = {}): string {
  const said = sentences.map((sentence) => (sentence ? say(sentence, context) : ""));
  return said.filter(Boolean).join(t("sentenceSeparator"));
}

/** The fields that people fill in have names of their own. */
function fieldName(path: string): string {
  const keys = path.split(".").map((name) => `field.${name as NamesUnder<"field">}` as const);
  const known = keys.find((key) => game.i18n.has(`${ROOT}.${key}`));
  return known ? t(known) : t("invalid.otherField", { field: path });
}

/** The purpose of making obstacles is called "Craft" where it is a way past one. */
export function purposeLabel(purpose: Purpose): string {
  return t(`purpose.${purpose === "obstacle" ? "craft" : purpose}`);
}

/** For a name that has to be made from an id, a key or a file's name. */
export function capitalised(words: string): string {
  return words.replace(/^./, (letter) => letter.toUpperCase());
}

/** A check comes without a label if it is a preset's, or if an approach asks for one that the runner lacks. */
export function checkLabel(id: string, label?: string): string {
  if (label !== undefined) return label;
  const [key, purpose] = [`check.${id as PresetCheckId}` as const, asPurpose(id)];
  if (game.i18n.has(`${ROOT}.${key}`)) return t(key);
  if (purpose) return purposeLabel(purpose);
  const terms = currentAdapter()?.checkTerms?.() ?? [];
  const term = terms.find((known) => known.id === idIn(id)) ?? terms.find(({ also }) => also?.includes(id));
  return term?.label ?? titleOfCheck(id);
}

/** A chase stores a terrain's name in the language of whoever chose it. */
function nameOfTerrain({ uuid, name }: Pick<Terrain, "uuid" | "name">): string {
  const shipped = shippedIdOf(uuid);
  return shipped ? t(`terrain.${shipped}`) : name;
}

function conditionLabel(id: string, level: number | undefined): string {
  const condition = findCondition(id)?.label ?? id;
  return level ? t("mishap.atLevel", { condition, level }) : condition;
}

function sayProse(text: string): string {
  const key = stockKeyOf(text);
  return key ? t(key) : translated(text);
}

/** Plain text, never HTML. */
export function say(part: Part, context: TextContext = {}): string {
  if (typeof part === "string") return part;
  if (typeof part === "number") return formatNumber(part, 2).replace("-", "−");
  if (Array.isArray(part))
    return part.every((item) => typeof item === "object" && "runner" in item)
      ? say({ all: part }, context)
      : sayList(part, context);
  if ("key" in part) return sayPhrase(part, context);
  if ("all" in part) return sayList(part.all, context, "conjunction");
  if ("either" in part) return sayList(part.either, context, "disjunction");
  if ("signed" in part) return `${part.signed < 0 ? "" : "+"}${say(part.signed)}`;
  if ("prose" in part) return isolate(sayProse(part.prose));
  if ("terrain" in part) return isolate(nameOfTerrain(part.terrain));
  if ("chance" in part) return percent(part.chance);
  if ("check" in part) return checkLabel(part.check, part.label);
  if ("condition" in part) return conditionLabel(part.condition, part.level);
  if ("field" in part) return fieldName(part.field);
  if ("runner" in part) return isolate(context.identify?.(part.runner).name ?? part.runner);
  const id = context.unit ?? "metres";
  const shown = (metres: number): number => roundedLength(metres * (1 / METRES_IN[id]), DECIMALS_OF[id]);
  const length = part.since === undefined ? shown(part.metres) : Math.abs(shown(part.metres) - shown(part.since));
  return t(`unit.${id}`, { value: formatNumber(length, DECIMALS_OF[id]) });
}

/** Null gives the viewer that stands for every player. */
export function viewerOf(user: Pick<User.Implementation, "id" | "isGM"> | null): Viewer {
  const unknown = (number: number): string =>
    number > 0 ? t("runner.unknownNumbered", { number }) : t("runner.unknown");
  return { id: user?.id ?? null, isGM: user?.isGM ?? false, unknown, word: t, translated };
}

/** Foundry escapes what it formats into a notification, but shows a bare message as HTML. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level]("CHASE_TRACKER.notice", { format: { text }, console: false });
}
