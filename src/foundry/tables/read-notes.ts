import * as v from "valibot";
import { filledIn } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { parse, refuse } from "../../basics/refusal";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import { htmlOf } from "../../reading/notes/html";
import { readHtml, readText, type Copy, type ReadNotes, type ReadObstacle } from "../../reading/notes/notes";
import { cutShort, runTogether } from "../../reading/rows/prose";
import type { Vocabulary } from "../../reading/vocabulary";
import { vocabularyOf } from "../actors/vocabulary";
import { t } from "../i18n";
import { getProfile, systemDice } from "../storage/profiles";
import { isPicture } from "./row-html";
import { withLinksNamed } from "./row-markup";
import { placesIn } from "./written-route";

// A GM's notes, from wherever they are kept, as obstacles.

type Page = JournalEntryPage.Implementation;

function completed({ title, obstacles }: ReadNotes, keepsPicture: (address: string) => boolean): ReadNotes {
  if (obstacles.length === 0) refuse("route.paste.nothing");
  const complete = ({ name, img, ...others }: ReadObstacle): ReadObstacle => ({
    ...others,
    name: name || t("obstacle.unnamed"),
    ...(img && keepsPicture(img) && { img }),
  });
  return { title, obstacles: obstacles.map(complete) };
}

/** Its pictures are left out, since showing one would load it from wherever the text says. */
export function readPasted(text: string, vocabulary: Vocabulary, copies?: Copy[]): ReadNotes {
  return completed(readText(text, vocabulary, copies), () => false);
}

function htmlOfPage({ name, type, src, text }: Page): string {
  const { escapeHTML } = foundry.utils;
  if (type === "image") return `<img src="${escapeHTML(src ?? "")}">`;
  // A page that is written in Markdown may have no HTML yet.
  return `<h1>${escapeHTML(name)}</h1>${withLinksNamed(text.content || htmlOf(text.markdown ?? ""))}`;
}

export function readJournal(dropped: JournalEntry.Implementation | Page, vocabulary: Vocabulary): ReadNotes {
  const pages =
    dropped instanceof JournalEntry ? dropped.pages.contents.toSorted((a, b) => a.sort - b.sort) : [dropped];
  return { ...completed(readHtml(pages.map(htmlOfPage).join(""), vocabulary), isPicture), title: dropped.name };
}

/** Why the GM should look at an obstacle, in sentences. */
export function warningsOf({ unread = [], doubts = [] }: Partial<Pick<ReadObstacle, "unread" | "doubts">>): string[] {
  const kept = unread.length > 0 ? [t("route.paste.unread", { text: unread.join(" ") })] : [];
  return [...kept, ...doubts.map((doubt) => t(`route.doubt.${doubt}`))];
}

export interface ReadRoute {
  title: string;
  route: (Partial<Obstacle> | Partial<Obstacle>[])[];
  warnings?: string[];
}

function cutsIn({ text = "", secret = "" }: ReadObstacle): string[] {
  const isCut = [runTogether(text.split("\n")), secret].some(({ length }) => length > LIMITS.text);
  return isCut ? [t("route.doubt.cut", { limit: LIMITS.text })] : [];
}

/** For the API. A line or a note is cut to what a chase takes. */
export function readRouteFrom(given: unknown): ReadRoute {
  const { text: written } = parse(v.object({ text: v.string() }), { text: given });
  const { title, obstacles } = readPasted(written, vocabularyOf({ profile: getProfile(systemDice() ?? "d20") }));
  const inputOf = ({ name, text, secret, approaches, mishap, points, hide }: ReadObstacle): Partial<Obstacle> =>
    filledIn({
      ...{ name, approaches, mishap, points, hide },
      text: text && cutShort(runTogether(text.split("\n")), LIMITS.text),
      secret: secret && cutShort(secret, LIMITS.text),
    });
  const route = placesIn(obstacles)
    .map((branches) => branches.map(inputOf))
    .map((place) => (place.length > 1 ? place : (place[0] ?? [])));
  const warnings = obstacles.flatMap((one) =>
    [...warningsOf(one), ...cutsIn(one)].map((warning) => t("route.doubt.at", { name: one.name, warning })),
  );
  return { title, route, ...(warnings.length > 0 && { warnings }) };
}
