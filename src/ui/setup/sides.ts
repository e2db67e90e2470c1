import { other, SIDES, type Side } from "../../basics/fields";
import { phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import type { Boarding } from "../../engine/commands/crews";
import { isCreature } from "../../engine/runners/creatures";
import { conveyanceKindOf, roleOf, seatOf } from "../../engine/runners/crews";
import { kinOf, likenessOf } from "../../engine/runners/groups";
import { isMasked, isNpc, type Runner } from "../../engine/runners/runner";
import { checksOf } from "../../engine/runners/sheet";
import { liveLookups } from "../../foundry/actors/lookups";
import { rememberNumbers } from "../../foundry/actors/runners";
import { checkLabel, t } from "../../foundry/i18n";
import { translated } from "../../foundry/shipped";
import { editRunner } from "../gm/prompts/runner";
import { requireNewcomer } from "../parts/arrivals";
import { askToBoard, boardByDrop, type CrewChoices } from "../parts/boarding";
import { explained, type Controls } from "../parts/controls";
import { selectedTokens, type Drop } from "../parts/drops";
import { CREW_ICON, faceOf, sizeLabel } from "../parts/face";
import { layout, textsIn, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import type { Arranged, SetupDraft } from "./draft";
import type { Row } from "./lineup";
import { namesTheParty, sideOfParty } from "./party";
import { setupOf } from "./procedure-setup";

// The set-up's two columns of runners.

const rowPiece = layout<{
  id: string;
  isAboard: boolean;
  name: string;
  size?: string;
  face: string;
  tags: string[];
  problems: string[];
  buttons: Pieces;
}>("setup/runner");

const sidesPiece = layout<{
  sides: { side: Side; title: string; hint: string; rows: Piece[]; adder: Pieces }[];
  empty: string;
  buttons: Pieces;
}>("setup/sides");

/** NPCs start among the hunters, so an empty vehicle, or any NPC who is `offered`, comes over to whoever boards it. */
function crewChoicesFor(draft: SetupDraft, { side }: Runner, offered?: string): CrewChoices {
  const { runners, lookups } = draft.arrange();
  const mayCross = (one: Runner): boolean =>
    !seatOf(runners, one) && (!!conveyanceKindOf(one) || (one.id === offered && isNpc(one, lookups)));
  const save = (boarding: Boarding): void => {
    const crossing = draft.arrange().rows.find(({ runner }) => runner.id === boarding.onto && runner.side !== side);
    if (crossing) draft.lineup.move(crossing);
    draft.lineup.board(draft.arrange().rows, boarding);
    draft.repaint();
  };
  return { runners: runners.map((one) => (mayCross(one) ? { ...one, side } : one)), lookups, save };
}

async function edit({ lineup, repaint }: SetupDraft, { procedure, dice }: Arranged, row: Row): Promise<void> {
  await editRunner(row.runner, { procedure, dice, lookups: liveLookups() }, async (changed) => {
    const renumbered = lineup.edit(row, changed, setupOf(procedure).balancedTraits);
    repaint();
    for (const part of renumbered) await rememberNumbers(part, row.runner.numbers, changed);
  });
}

/** `alike` are all the rows of its kind. */
function rowOf(controls: Controls, draft: SetupDraft, arranged: Arranged, row: Row, alike: Row[]): Piece {
  const { dice, lookups, procedure, runners } = arranged;
  const { lineup } = draft;
  const { runner } = row;
  const { id, name, side, size = 1 } = runner;
  const button = (key: string, label: string, icon: string, press: () => unknown): Piece =>
    controls.button({ key: `${key}-${id}`, label, icon, bare: true, press });
  const moving = t("lineup.move", { name, side: phrase(`side.${other(side)}`) });
  const [seat, role] = [seatOf(runners, runner), roleOf(runners, runner)];
  /** Whoever goes leaves their crew first, so that the rest of it stays together. */
  const leaving = (how: "move" | "remove") => (): void => {
    if (seat) lineup.board(arranged.rows, { runner: id, onto: null });
    // Without one of the players, it is no longer whoever is there.
    if (!isNpc(runner, lookups) && !conveyanceKindOf(runner)) lineup.party = undefined;
    lineup[how](row);
  };
  return rowPiece({
    id,
    isAboard: !!seat && seat !== "driver",
    name: translated(name),
    size: sizeLabel(size),
    face: faceOf({ ...runner, isForce: !isCreature(runner) && !role }),
    tags: textsIn(
      role && t(`crew.seat.${role}`),
      setupOf(procedure).tagOf?.(runner, arranged),
      isMasked(runner, lookups) && t("runner.masked"),
    ),
    problems: checksOf(runner, dice, lookups).flatMap((check) =>
      check.missing && !dice.typed
        ? t("lineup.lacks", { check: checkLabel(check.id, check.label), path: check.missing })
        : [],
    ),
    buttons: [
      alike.length > 1 &&
        alike[0] === row &&
        button("merge", t("lineup.merge", { name: kinOf(runner) }), "object-group", () => lineup.join(alike)),
      size > 1 && button("part", t("lineup.part", { name }), "object-ungroup", () => lineup.split(row)),
      runners.some((one) => one !== runner && (one.side === side || conveyanceKindOf(one))) &&
        button("crew", t("crew.button", { name }), CREW_ICON, () => askToBoard(crewChoicesFor(draft, runner), runner)),
      button("edit", t("lineup.edit", { name }), "pen", () => edit(draft, arranged, row)),
      button("move", moving, side === "prey" ? "arrow-right" : "arrow-left", leaving("move")),
      button("remove", t("lineup.remove", { name }), "xmark", leaving("remove")),
    ],
  });
}

function partyRow(controls: Controls, { lineup }: SetupDraft, side: Side): Piece[] {
  if (lineup.party !== side) return [];
  const press = (): unknown => (lineup.party = undefined);
  const remove = controls.button({ label: t("party.remove"), icon: "xmark", bare: true, press });
  return [notice({ icon: "users", tone: "quiet", text: t("party.row"), buttons: remove })];
}

function adderOf(controls: Controls, draft: SetupDraft, side: Side): Pieces {
  const label = t(`runner.addTo.${side}`);
  const name = controls.form.text(side, label, { placeholder: t("lineup.addByName") });
  const press = async (): Promise<void> => {
    const typed = name.read() ?? refuse("refusal.nameless");
    await (namesTheParty(typed) ? draft.addParty(side) : draft.add([{ name: typed }], side));
    controls.form.forget(side);
  };
  return [name, controls.button({ label, icon: "plus", bare: true, submits: true, press })];
}

async function addSelected(draft: SetupDraft): Promise<void> {
  const tokens = selectedTokens();
  requireNewcomer(tokens.length > 0 ? await draft.add(tokens) : refuse("refusal.nobodyToAdd"));
}

export function sideColumns(controls: Controls, draft: SetupDraft, arranged: Arranged): Piece {
  const { rows, runners, lookups } = arranged;
  const kinds = rows.map(({ runner }) => (seatOf(runners, runner) ? runner.id : likenessOf(runner, lookups)));
  const rowsLike = (place: number): Row[] => rows.filter((_, at) => kinds[at] === kinds[place]);
  const rowsOn = (side: Side): Piece[] =>
    rows.flatMap((row, place) =>
      row.runner.side === side ? rowOf(controls, draft, arranged, row, rowsLike(place)) : [],
    );
  return sidesPiece({
    sides: SIDES.map((side) => ({
      side,
      title: t(`sideTitle.${side}`),
      hint: t(`setup.sideHint.${side}`),
      rows: [...partyRow(controls, draft, side), ...rowsOn(side)],
      adder: adderOf(controls, draft, side),
    })),
    empty: t("lineup.empty"),
    buttons: [
      controls.button({ label: t("lineup.swap"), icon: "right-left", press: () => draft.lineup.swap() }),
      controls.button({ label: t("lineup.addSelected"), icon: "object-group", press: () => addSelected(draft) }),
      !draft.lineup.party &&
        runners.every((runner) => isNpc(runner, lookups)) &&
        controls.button({
          ...explained("party.add"),
          icon: "users",
          press: () => draft.addParty(sideOfParty(draft, arranged) ?? "prey"),
        }),
    ],
  });
}

/** A row that is dropped on another boards it, and one that is dropped on the rest of the other side joins that side. */
export async function dropRunners(draft: SetupDraft, drop: Exclude<Drop, { table: string }>): Promise<void> {
  const rowFor = (id: string | undefined): Row | undefined =>
    draft.arrange().rows.find(({ runner }) => runner.id === id);
  const carrier = rowFor(drop.onto)?.runner;
  if ("moved" in drop) {
    const row = rowFor(drop.moved);
    if (!row || !drop.side) return;
    if (carrier) await boardByDrop(crewChoicesFor(draft, row.runner, carrier.id), drop.moved, carrier.id);
    else if (row.runner.side !== drop.side) {
      draft.lineup.board(draft.arrange().rows, { runner: drop.moved, onto: null });
      draft.lineup.move(row);
    }
    return;
  }
  const arrivals = await draft.add(drop.runners, drop.side);
  requireNewcomer(arrivals);
  // Rows fill most of a side, so a newcomer only boards one that is plainly a vehicle or a mount.
  if (!carrier || !conveyanceKindOf(carrier)) return;
  for (const { runner } of arrivals.fresh)
    draft.lineup.board(draft.arrange().rows, { runner: runner.id, onto: carrier.id });
}
