import * as v from "valibot";
import type { BySide } from "../../basics/fields";
import type { Key, Phrase } from "../../basics/phrase";
import { refuse, unlessRefused } from "../../basics/refusal";
import { partyOn } from "../../foundry/actors/party";
import type { RunnerInput } from "../../foundry/actors/runners";
import type { OpenChase } from "../../foundry/gm-tools";
import { notify, saySentences, t } from "../../foundry/i18n";
import { homeScene } from "../../foundry/storage/home-scene";
import { getPrepared, prepared, type Preparation, type Prepared } from "../../foundry/storage/prepared";
import { copyPrepared, savePrepared } from "../../foundry/storage/save-prepared";
import { resolveTerrain, USUAL_TERRAIN } from "../../foundry/tables/terrains";
import { startChase, type StartInput } from "../../foundry/transport/start";
import { explainedTick, type Controls } from "../parts/controls";
import { Form } from "../parts/form";
import type { Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { confirmDeletion, confirming, showPrompt } from "../parts/prompt";
import { standInsFor } from "../routes/stand-ins";
import { SetupDraft, type Arranged } from "./draft";
import { startingSides } from "./lineup";
import { copyLinkButton, draggableAs } from "./link-source";
import { sideOfParty, withoutParty } from "./party";
import { forecastOf, setupOf, type SetupFields } from "./procedure-setup";

// A prepared chase keeps what the GM typed. Its other numbers are worked out for the route and the runners of the day.

/** A side with less of a chance than this has next to none. */
const LOPSIDED = 0.15;

const WithChance = v.object({ data: v.object({ chance: v.object({ chance: v.number() }) }) });

export function hasChance(sentence: Phrase): boolean {
  return v.is(WithChance, sentence);
}

/** How a chase is likely to go. It throws a Refusal for one that cannot start. */
export function forecastFor(arranged: Arranged, input: StartInput): Phrase[] {
  const { procedure, dice } = arranged;
  return forecastOf(procedure, { ...arranged, dice: { ...dice, shift: input.shift ?? dice.shift } }, input);
}

/** The sentence that gives the chances, if they are lopsided. */
function lopsidedIn(forecast: Phrase[]): Phrase | undefined {
  return forecast.find((one) => v.is(WithChance, one) && Math.abs(one.data.chance.chance - 0.5) > 0.5 - LOPSIDED);
}

/** `inputWith` gives what the set-up would start, with these sides. */
export async function askToPrepare(
  draft: SetupDraft,
  own: SetupFields<object>,
  inputWith: (sides: BySide<RunnerInput[]>) => StartInput,
): Promise<void> {
  const { entered, saved, lineup, repaint } = draft;
  const arranged = draft.arrange();
  const side = sideOfParty(draft, arranged);
  const numbers = { workedOut: own.workedOut?.filter((name) => !entered.has(name)), length: entered.get("length") };
  const asShown: Preparation = { ...numbers, input: inputWith(startingSides(arranged.runners, lineup.party)) };
  const forParty =
    side &&
    unlessRefused((): Preparation => {
      const { others, party } = withoutParty(draft, arranged, side);
      return { ...numbers, party, input: inputWith(startingSides(others, side)) };
    });
  await showPrompt({ id: "prepare", title: t("prepared.save") }, (controls) => {
    const value = saved?.name ?? asShown.input.name;
    const name = controls.form.text("name", t("prepared.name"), { hint: t("prepared.nameHint"), value });
    const anyParty = forParty && !lineup.party ? explainedTick(controls.form, "party", "party.any") : undefined;
    const chosen = (): Preparation => ((anyParty?.read() ?? lineup.party) && forParty) || asShown;
    const press = (): Promise<void> => savePrepared(name.require(), chosen()).then(repaint);
    return { items: [name, anyParty], buttons: controls.button({ ...confirming(), icon: "bookmark", press }) };
  });
}

/** A length that was typed is taken from the input, since its field rounds it to the unit of the scene in view. */
function recalculated({ entered }: SetupDraft, arranged: Arranged, input: StartInput): StartInput {
  const own = setupOf(arranged.procedure).setupFields(new Form(entered, ""), arranged);
  const fresh = Object.entries(own.read()).filter(([name]) => !(own.workedOut?.includes(name) && entered.has(name)));
  return { ...input, ...Object.fromEntries(fresh) };
}

/** Gives the new chase's id. It goes through a set-up that nobody sees, so that Start gives the numbers that Change shows. */
export async function startPrepared(id: string): Promise<string> {
  const saved = getPrepared(id);
  if (saved.party && partyOn(homeScene()).length === 0) refuse("party.absent");
  const draft = new SetupDraft(new Map(), await resolveTerrain(USUAL_TERRAIN), () => undefined);
  const loaded = await draft.load(saved);
  const arranged = draft.arrange();
  const kept = saved.party ? { ...loaded, ...startingSides(arranged.runners) } : loaded;
  // What was typed may not go with today's numbers, as it did with those that it was saved with.
  const input =
    (!!(saved.party ?? saved.workedOut?.length) && unlessRefused(() => recalculated(draft, arranged, kept))) || kept;
  const chances = lopsidedIn(unlessRefused(() => forecastFor(arranged, input)) ?? []);
  const standIns = standInsFor(arranged);
  if (standIns) notify("info", standIns);
  const chaseId = await startChase({ ...setupOf(arranged.procedure).always, ...input }, id);
  if (chances) notify("warn", saySentences([t("prepared.lopsided", { name: saved.name }), chances]));
  return chaseId;
}

export function preparedRow(controls: Controls, draft: SetupDraft, { id, name }: Prepared, started: OpenChase): Piece {
  const play = (): Promise<unknown> => startPrepared(id).then(started);
  const forget = (): Promise<void> =>
    confirmDeletion(t("prepared.confirm", { name }), () => prepared.put(id).then(draft.repaint));
  const button = (key: string, label: Key, icon: string, press: () => unknown): Piece =>
    controls.button({ key: `${key}-${id}`, label: t(label, { name }), icon, bare: true, press });
  const row = notice({
    icon: "bookmark",
    tone: "quiet",
    text: name,
    buttons: [
      controls.button({ label: t("prepared.start"), icon: "play", key: `start-${id}`, press: play }),
      button("load", "prepared.edit", "pen", () => draft.load(getPrepared(id))),
      copyLinkButton(controls, id, name),
      button("copy", "prepared.copy", "copy", () => copyPrepared(getPrepared(id))),
      button("forget", "prepared.remove", "trash", forget),
    ],
  });
  return draggableAs(id, row);
}

/** For a prepared chase that is being changed, whose kept numbers may be to blame. */
export function lopsidedNotice(
  controls: Controls,
  name: string | undefined,
  { workedOut = [] }: SetupFields<object>,
  forecast: Phrase[],
): Piece | undefined {
  const { form } = controls;
  if (name === undefined || !lopsidedIn(forecast) || !workedOut.some((field) => form.entered.has(field)))
    return undefined;
  return notice({
    icon: "scale-unbalanced",
    tone: "quiet",
    text: t("prepared.lopsided", { name }),
    buttons: controls.button({ label: t("prepared.even"), press: () => form.forget(...workedOut) }),
  });
}
