import { checkOf, LINK_KINDS, piecesOf, spellFormula, type Markup } from "../../reading/markup";
import type { Passage } from "../../reading/passage";
import { formulaOf, MULTIPLIER } from "../../reading/rows/dice";
import { passagesOf } from "../../reading/rows/passages";
import { findDocument } from "../actors/documents";
import { capitalised, t } from "../i18n";
import { isRecord } from "../module";

// Links, inline rolls and the game systems' own markup, put into words.

type Marked = Markup & Pick<Passage, "secret">;

const TIMES = new RegExp(`^${MULTIPLIER}`);
const OPEN_ROLL = /^(?:r|roll|pr|public(?:roll)?)$/;
const HIDDEN_ROLL = /^(?:gm|gmr|gmroll|br|broll|blind(?:roll)?|sr|self(?:roll)?)$/;
const FORMULA = /^(?:d\d|[\d({@-]|\w+\()/i;

function inlineRoll({ written, kind: command, body, label, secret }: Marked, times: string): Passage | undefined {
  if (!written.startsWith("[[")) return undefined;
  const hidden = HIDDEN_ROLL.test(command);
  if (!hidden && !(command ? OPEN_ROLL.test(command) : FORMULA.test(body))) return undefined;
  const [formula = "", flavour] = body.split("#").map((part) => part.trim());
  const text = times ? `${/[+-]/.test(formula) ? `(${formula})` : formula}${formulaOf(times)}` : formula;
  return { text, secret, roll: { deferred: command !== "", hidden, flavour, label } };
}

/** Inline rolls become passages of their own. Other markup is left for the caller to word. */
function split(passage: Passage): (Passage | Marked)[] {
  let times = "";
  return piecesOf(passage.text).map((piece, at, pieces) => {
    if (typeof piece === "string") return { ...passage, text: piece.slice(times.length) };
    const [markup, after] = [{ ...piece, secret: passage.secret }, pieces[at + 1]];
    const multiplier = typeof after === "string" && !piece.label ? (TIMES.exec(after)?.[0] ?? "") : "";
    const roll = inlineRoll(markup, multiplier);
    times = roll ? multiplier : "";
    return roll ?? markup;
  });
}

function uuidOf({ written, kind, body }: Markup): string | undefined {
  if (kind === "embed") return /(?:^|uuid=)"?([\w.-]+)(?=["\s]|$)/.exec(body)?.[1];
  return (kind === "uuid" ? body : `${written.slice(1, kind.length + 1)}.${body}`).replace(/#.*/, "");
}

function nameOf(found: unknown): string | undefined {
  return isRecord(found) && typeof found.name === "string" ? found.name : undefined;
}

/** Without loading anything. A page or an effect inside a compendium's document goes by that document's name. */
function knownName(uuid: string | undefined): string {
  if (!uuid) return t("table.brokenLink");
  const outer = uuid.startsWith("Compendium.") ? uuid.split(".").slice(0, 5).join(".") : uuid;
  try {
    const name = nameOf(fromUuidSync(outer));
    if (name) return name;
  } catch {
    // A malformed UUID throws, and is as good as a broken link.
  }
  // Older links hold a name in place of an id.
  const last = uuid.slice(uuid.lastIndexOf(".") + 1);
  return /^(?:\w{16})?$/.test(last) ? t("table.brokenLink") : last;
}

/** dnd5e's markup calls Acrobatics "acr", and a save "dex save". */
function nameOfTest(name: string): string {
  const key = name.replace(/ save$/, "");
  const label = (list: string): unknown => foundry.utils.getProperty(CONFIG, `DND5E.${list}.${key}.label`);
  const known = game.system.id === "dnd5e" && /^\w+$/.test(key) && (label("skills") ?? label("abilities"));
  return typeof known === "string" ? known : capitalised(key.replaceAll("-", " "));
}

/** Words that need no game system and no waiting. */
function plainWords(markup: Marked): Passage[] {
  const { kind, label, values, secret } = markup;
  const quote = (text: string): Passage => ({ text, secret, quoted: true });
  if (LINK_KINDS.test(kind))
    return label ? plainPassages([{ text: label, secret }]) : [quote(knownName(uuidOf(markup)))];
  if (label) return plainPassages([quote(label)]);
  const check = checkOf(markup);
  if (!check) return [quote(spellFormula(values.join(" ")) || kind)];
  const { names, dc, isDcSecret } = check;
  const name = quote(names.map(nameOfTest).join("/") || kind);
  return dc ? [{ ...quote(`${t("table.dc", { dc })} `), secret: isDcSecret || secret }, name] : [name];
}

export function plainPassages(passages: Passage[]): Passage[] {
  return passages.flatMap(split).flatMap((piece) => ("written" in piece ? plainWords(piece) : piece));
}

/** The linked document's name, or the game system's own wording. */
async function fullWords(markup: Marked): Promise<Passage[]> {
  const { written, kind, label, secret } = markup;
  if (LINK_KINDS.test(kind)) {
    const name = label ? undefined : nameOf(await findDocument(uuidOf(markup)));
    return name ? [{ text: name, secret, quoted: true }] : plainWords(markup);
  }
  // pf2e words an action for whoever is reading, and here that is the GM.
  if (kind === "act") return plainWords(markup);
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(foundry.utils.escapeHTML(written), {
    secrets: true,
    rolls: false,
    embeds: false,
  });
  const words = passagesOf(html).map((passage) => ({
    text: passage.text.replace(/\s+/g, " "),
    secret: passage.secret === true || secret,
    quoted: true,
  }));
  // Markup that no system knows comes back as it went in.
  return plainPassages(words);
}

export async function fullPassages(passages: Passage[]): Promise<Passage[]> {
  const worded = passages
    .flatMap(split)
    // A malformed link, or another package's enricher, must not cost the draw.
    .map(async (piece) => ("written" in piece ? await fullWords(piece).catch(() => plainWords(piece)) : [piece]));
  return (await Promise.all(worded)).flat();
}

/** Gives each link that has no label the name of its document. */
export function withLinksNamed(html: string): string {
  const named = (link: Markup): string =>
    link.label || !LINK_KINDS.test(link.kind) ? link.written : foundry.utils.escapeHTML(knownName(uuidOf(link)));
  return piecesOf(html)
    .map((piece) => (typeof piece === "string" ? piece : named(piece)))
    .join("");
}
