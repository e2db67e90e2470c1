import type { BySide } from "../../basics/fields";
import { playersSide } from "../../engine/runners/runner";
import type { RunnerInput } from "../../foundry/actors/runners";
import { saySentences, t } from "../../foundry/i18n";
import { prepared } from "../../foundry/storage/prepared";
import { readStart, startChase, type StartInput } from "../../foundry/transport/start";
import { archiveLength, showArchive } from "../archive/archive";
import { damageNotices } from "../archive/damaged";
import type { Controls } from "../parts/controls";
import { attempt } from "../parts/form";
import { coloursFor, layout, type Piece, type Pieces } from "../parts/layout";
import { standInNotice } from "../routes/stand-ins";
import type { SetupDraft } from "./draft";
import { startingSides } from "./lineup";
import { moreOptions, type MoreActions } from "./more";
import { askToPrepare, forecastFor, hasChance, lopsidedNotice, preparedRow } from "./prepared";
import { proceduresOffered, setupOf } from "./procedure-setup";
import { unsavedRouteNotices } from "./route";
import { sideColumns } from "./sides";

/** What the set-up's buttons do outside it. */
interface SetupActions extends MoreActions {
  started: (chaseId: string) => Promise<void>;
  open: (chaseId: string) => unknown;
}

const unfolderPiece = layout<{ button: Piece; inForce: string[]; unusual: string[] }>("setup/unfolder");

const pagePiece = layout<{
  colours: string;
  notices: Pieces;
  rules: Piece;
  sides: Piece;
  own: Pieces;
  unfolder: Piece;
  isUnfolded: boolean;
  more: Pieces;
  forecast: string;
  isBlocked: boolean;
  buttons: Pieces;
}>("setup/page");

export function setupPage(controls: Controls, draft: SetupDraft, actions: SetupActions): Piece {
  const { form } = controls;
  const arranged = draft.arrange();
  const { procedure, runners } = arranged;
  const kinds = proceduresOffered().map((kind) => ({ value: kind.id, ...setupOf(kind).about() }));
  const rules = form.choice("rules", t("setup.rules"), kinds, {
    initial: procedure.id,
    spread: true,
    onChoose: () => {
      form.forget("profile", "length", "escape");
      return draft.readTables();
    },
  });
  const own = setupOf(procedure).setupFields(form, arranged);
  const more = moreOptions(controls, draft, arranged, own, actions);
  const inputWith = (sides: BySide<RunnerInput[]>): StartInput =>
    readStart({ ...sides, rules: procedure.id, ...setupOf(procedure).always, ...more.read() });
  const input = (): StartInput => inputWith(startingSides(runners));
  const { value: forecast = [], problem: blocked } = attempt(() => forecastFor(arranged, input()));
  // If the sides are valid, whatever blocks the start is in a field under More.
  draft.noteProblem(attempt(() => startingSides(runners)).problem ? undefined : blocked);
  const past = archiveLength();
  return pagePiece({
    colours: coloursFor(playersSide(runners, arranged.lookups)),
    notices: [
      damageNotices(controls, actions.open),
      unsavedRouteNotices(controls, actions.editTable),
      prepared.all().map((saved) => preparedRow(controls, draft, saved, actions.started)),
    ],
    rules,
    sides: sideColumns(controls, draft, arranged),
    own: [own.items, standInNotice(arranged), lopsidedNotice(controls, draft.saved?.name, own, forecast)],
    unfolder: unfolderPiece({
      button: controls.button({
        label: t("setup.more"),
        icon: "sliders",
        key: "more",
        pressed: draft.isUnfolded,
        press: () => (draft.isUnfolded = !draft.isUnfolded),
      }),
      inForce: more.inForce,
      unusual: more.unusual,
    }),
    isUnfolded: draft.isUnfolded,
    more: more.items,
    forecast: blocked ?? saySentences([...forecast, forecast.some(hasChance) && t("pacing.noPowers")]),
    isBlocked: blocked !== undefined,
    buttons: [
      past > 0 &&
        controls.button({
          label: t("archive.count", { number: past }),
          icon: "box-archive",
          key: "archive",
          press: () => showArchive(actions.open),
        }),
      controls.button({
        label: t("prepared.save"),
        icon: "bookmark",
        blocked: draft.lineup.party
          ? attempt(() => inputWith(startingSides(runners, draft.lineup.party))).problem
          : blocked,
        press: () => askToPrepare(draft, own, inputWith),
      }),
      controls.button({
        label: t("setup.start"),
        icon: "play",
        primary: true,
        blocked,
        press: () =>
          startChase(input(), draft.saved?.id)
            .then(actions.started)
            .then(() => draft.remember(procedure)),
      }),
    ],
  });
}
