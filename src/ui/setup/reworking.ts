import * as v from "valibot";
import type { Phrase } from "../../basics/phrase";
import { unlessRefused } from "../../basics/refusal";
import type { Terrain } from "../../engine/obstacles/terrain";
import { notify, saySentences, t } from "../../foundry/i18n";
import type { Preparation, Prepared } from "../../foundry/storage/prepared";
import type { StartInput } from "../../foundry/transport/start";
import type { Controls } from "../parts/controls";
import { Form } from "../parts/form";
import type { Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { standInsFor } from "../routes/stand-ins";
import { SetupDraft, type Arranged } from "./draft";
import { forecastOf, setupOf, type SetupFields } from "./procedure-setup";

// A prepared chase keeps what the GM typed. Its other numbers are worked out for the route and the runners of the day.

/** A side with less of a chance than this has next to none. */
const LOPSIDED = 0.15;

const WithChance = v.object({ data: v.object({ chance: v.object({ chance: v.number() }) }) });

/** How a chase is likely to go. It throws a Refusal for one that cannot start. */
export function forecastFor(arranged: Arranged, input: StartInput): Phrase[] {
  const { procedure, dice } = arranged;
  return forecastOf(procedure, { ...arranged, dice: { ...dice, shift: input.shift ?? dice.shift } }, input);
}

/** The sentence that gives the chances, if they are lopsided. */
function lopsidedIn(forecast: Phrase[]): Phrase | undefined {
  return forecast.find((one) => v.is(WithChance, one) && Math.abs(one.data.chance.chance - 0.5) > 0.5 - LOPSIDED);
}

export function preparationOf(input: StartInput, { entered }: Form, own: SetupFields<object>): Preparation {
  return { input, workedOut: own.workedOut?.filter((name) => !entered.has(name)), length: entered.get("length") };
}

/** A length that was typed is taken from the input, since its field rounds it to the unit of the scene in view. */
function reworked({ entered }: SetupDraft, arranged: Arranged, input: StartInput): StartInput {
  const own = setupOf(arranged.procedure).setupFields(new Form(entered, ""), arranged);
  const fresh = Object.entries(own.read()).filter(([name]) => !(own.workedOut?.includes(name) && entered.has(name)));
  return { ...input, ...Object.fromEntries(fresh) };
}

/** It goes through a set-up that nobody sees, so that Start gives the numbers that Change shows. */
export async function startPrepared(
  saved: Prepared,
  terrain: Terrain,
  start: (input: StartInput) => Promise<void>,
): Promise<void> {
  const draft = new SetupDraft(new Map(), terrain, () => undefined);
  const kept = await draft.load(saved);
  const arranged = draft.arrange();
  // What was typed may not go with today's numbers, as it did with those that it was saved with.
  const input = (!!saved.workedOut?.length && unlessRefused(() => reworked(draft, arranged, kept))) || kept;
  const chances = lopsidedIn(unlessRefused(() => forecastFor(arranged, input)) ?? []);
  const standIns = standInsFor(arranged);
  if (standIns) notify("info", standIns);
  await start(input);
  if (chances) notify("warn", saySentences([t("prepared.lopsided", { name: saved.name }), chances]));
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
