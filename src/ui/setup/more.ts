import { prose } from "../../basics/phrase";
import { diceKindOf } from "../../dice/presets";
import { say, t } from "../../foundry/i18n";
import { choiceOf, profileChoices } from "../../foundry/storage/profiles";
import { resolveTerrain } from "../../foundry/tables/terrains";
import type { StartInput } from "../../foundry/transport/start";
import { secrecyField } from "../gm/rule-options";
import { explainedTick, type Controls } from "../parts/controls";
import type { Field, Fields } from "../parts/form";
import { layout, piecesIn, textsIn, type Piece, type Pieces } from "../parts/layout";
import { tableButtons, terrainField } from "../parts/terrain";
import type { Arranged, SetupDraft } from "./draft";
import { tickNote, typedNotes } from "./fields";
import { setupOf, type SetupFields } from "./procedure-setup";
import { placeNames, routeField } from "./route";

// Everything under the set-up's More, and what the line beside that button says of it.

/** The editors that its buttons open. */
export interface MoreActions {
  editProfiles: () => unknown;
  /** Without a table, it is a new route. */
  editTable: (uuid: string | undefined) => unknown;
}

interface More extends Fields<Partial<StartInput>> {
  /** Where the chase is and on which dice, and then whatever is out of the ordinary. */
  inForce: string[];
  unusual: string[];
}

const groupPiece = layout<{ title: string; columns: Piece[]; switches: Pieces }>("setup/group");
const withPiece = layout<{ items: Pieces }>("setup/with");

function group(name: "where" | "course" | "dice" | "rules" | "table", columns: Pieces, switches?: Pieces): Piece {
  return groupPiece({ title: t(`setup.groups.${name}`), columns: piecesIn(columns), switches });
}

/** `own` are the procedure's fields. */
export function moreOptions(
  controls: Controls,
  draft: SetupDraft,
  { procedure, dice, terrain }: Arranged,
  own: SetupFields<object>,
  actions: MoreActions,
): More {
  const { form } = controls;
  const profiles = profileChoices().map(({ id, name }) => ({ value: id, label: name }));
  const profile = form.choice("profile", t("setup.dice"), profiles, {
    initial: choiceOf(dice.profile),
    onChoose: () => {
      form.forget("shift");
      return draft.readTables();
    },
  });
  const editProfiles = controls.button({
    label: t("settings.profiles.name"),
    icon: "gear",
    bare: true,
    key: "profiles",
    press: actions.editProfiles,
  });
  const terrains = [
    terrainField(form, terrain, (uuid) => resolveTerrain(uuid).then(draft.useTerrain)),
    tableButtons(controls, terrain, { use: draft.useTerrain, edit: actions.editTable }, { bare: true }),
  ];
  const typed = form.tick("typed", t("setup.typed"), { value: dice.typed });
  const name = form.text("name", t("setup.name"), {
    placeholder: say(prose(draft.route?.title ?? "")) || t("common.optional"),
  });
  const shift =
    setupOf(procedure).usesShift && !diceKindOf(dice).has.fixed
      ? form.number("shift", t("setup.shift"), { hint: t("setup.shiftHint"), value: dice.shift })
      : undefined;
  const tick = (which: "veiled" | "preview" | "autoplay"): Field<boolean> =>
    explainedTick(form, which, `switch.${which}`);
  const [veiled, secrecy, preview, autoplay] = [tick("veiled"), secrecyField(form), tick("preview"), tick("autoplay")];
  const switches = [veiled, secrecy, preview, autoplay];
  return {
    items: [
      group("where", [
        withPiece({ items: terrains }),
        withPiece({ items: routeField(controls, draft, actions.editTable) }),
      ]),
      group("course", own.numbers),
      group("dice", [withPiece({ items: [profile, editProfiles] }), shift], typed),
      !!own.switches && group("rules", [], own.switches),
      group("table", name, switches),
    ],
    inForce: textsIn(...placeNames(draft), profiles.find(({ value }) => value === profile.read())?.label),
    unusual: textsIn(
      typed.read() && t("setup.realDice"),
      ...own.notes,
      ...typedNotes(form, [shift, name]),
      ...switches.map((box) => tickNote(box)),
    ),
    read: () => ({
      terrain: terrain.uuid,
      route: draft.route?.uuid,
      secretDifficulties: secrecy.read() || undefined,
      profile: profile.read(),
      ...own.read(),
      dice: typed.read() ? "typed" : undefined,
      name: name.read(),
      shift: shift?.ifChanged(),
      veiled: veiled.read(),
      preview: preview.read(),
      autoplay: autoplay.read(),
    }),
  };
}
