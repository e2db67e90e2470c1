import type { Key, Part, Phrase } from "../rules/phrase";
import type { Sight, Viewer } from "../rules/sight";
import { METRES_IN, type Unit } from "../rules/units";
import { spaceOf } from "./scene-scale";

const ROOT = "CHASE_TRACKER";
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Whose names, and which units, a sentence is put into. */
export interface Voice {
  sight?: Sight;
  scene?: Scene.Implementation;
}

export function t(key: Key, data: Record<string, Part> = {}): string {
  return say({ key, data });
}

/** The unit in which a scene's distances are shown and typed. */
export function unitOf(scene: Scene.Implementation | undefined): { id: Unit; perMetre: number } {
  const id = scene ? spaceOf(scene).unit : "metres";
  return { id, perMetre: 1 / METRES_IN[id] };
}

const formats = new Map<string, Intl.NumberFormat>();

function formatNumber(value: number, maximumFractionDigits: number): string {
  const key = `${game.i18n.lang}.${maximumFractionDigits}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits });
  formats.set(key, format);
  return format.format(value);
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

function sayPhrase(phrase: Phrase, voice: Voice): string {
  const word = (part: Part): string => (typeof part === "string" ? isolate(part) : say(part, voice));
  const data = Object.fromEntries(Object.entries(phrase.data ?? {}).map(([name, part]) => [name, word(part)]));
  if (!("count" in phrase)) return game.i18n.format(`${ROOT}.${phrase.key}`, data);
  const form = `${ROOT}.${phrase.key}.${new Intl.PluralRules(game.i18n.lang).select(phrase.count)}`;
  return game.i18n.format(game.i18n.has(form) ? form : `${ROOT}.${phrase.key}.other`, {
    ...data,
    count: say(phrase.count),
  });
}

/** Plain text, never HTML. */
export function say(part: Part, voice: Voice = {}): string {
  if (typeof part === "string") return part;
  if (typeof part === "number") return formatNumber(part, 2).replace("-", "−");
  if (Array.isArray(part))
    return part
      .map((item) => say(item, voice))
      .filter(Boolean)
      .join(t("listSeparator"));
  if ("key" in part) return sayPhrase(part, voice);
  if ("runner" in part) return isolate(voice.sight?.identify(part.runner).name ?? part.runner);
  const unit = unitOf(voice.scene);
  return t(`unit.${unit.id}`, { value: formatNumber(part.metres * unit.perMetre, 1) });
}

/** Null gives the viewer that stands for every player. */
export function viewerOf(user: Pick<User.Implementation, "id" | "isGM"> | null): Viewer {
  const unknown = (number: number): string =>
    number > 0 ? t("runner.unknownNumbered", { number }) : t("runner.unknown");
  return { id: user?.id ?? null, isGM: user?.isGM ?? false, unknown };
}

/** Foundry escapes what it formats into a notification, but shows a bare message as HTML. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level]("CHASE_TRACKER.notice", { format: { text }, console: false });
}
