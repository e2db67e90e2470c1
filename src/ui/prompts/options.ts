import { t } from "../../foundry/i18n";
import { findProfile, profileChoices } from "../../foundry/profiles";
import { profileOf } from "../../rules/dice/profile";
import { bySide, SIDES } from "../../rules/fields";
import type { Field, Form } from "../fields";
import { prompt } from "../prompt";
import type { Desk } from "../tracker/desk";
import { changed, lengthField } from "./rulings";
import { terrainField } from "./terrain";

export function styleField(risky: boolean): Field {
  const choices = (["book", "risky"] as const).map((value) => ({
    value,
    label: t(`style.${value}.label`),
    hint: t(`style.${value}.hint`),
  }));
  return { name: "style", kind: "radio", label: t("setup.style"), value: risky ? "risky" : "book", choices };
}

export function profileField(value: string): Field {
  return {
    name: "profile",
    label: t("setup.dice"),
    value,
    choices: profileChoices().map(({ id, name }) => ({ value: id, label: name })),
  };
}

function read(desk: Desk, form: Form): object {
  const { chase } = desk;
  // Choosing a custom profile again also picks up what has been mended in it since.
  const profile = findProfile(form.text("profile")) ?? chase.dice.profile;
  const common = {
    name: form.text("name").trim(),
    dice: { profile, typed: form.flag("typed"), shift: form.number("shift") ?? 0 },
    terrain: form.isTouched("terrain") ? form.text("terrain") : undefined,
  };
  if (chase.rules === "clock")
    return {
      ...common,
      risky: form.text("style") === "risky",
      fill: form.flag("fill"),
      asOne: bySide((side) => form.text(`asOne-${side}`) || null),
    };
  const escape = form.isTouched("escape") ? (changed(form, "escape", desk.unit.perMetre) ?? null) : undefined;
  return { ...common, escape, outlast: form.number("outlast") ?? null, dragAt: form.number("dragAt") };
}

export async function editOptions(desk: Desk): Promise<void> {
  const { chase } = desk;
  const profiles = profileField(profileOf(chase.dice).id);
  const { profile } = chase.dice;
  if (typeof profile !== "string" && !findProfile(profile.id))
    profiles.choices?.push({ value: profile.id, label: profile.name });
  await prompt({
    key: "options",
    title: t("more.options"),
    fields: (add) => {
      add({ name: "name", label: t("setup.name"), value: chase.name });
      add(terrainField(chase.terrain));
      add(profiles);
      add({ name: "typed", kind: "check", label: t("setup.typed"), value: chase.dice.typed });
      if (chase.rules === "distance") {
        add({ ...lengthField(desk, "escape", t("setup.escape"), chase.escape), hint: t("setup.emptyForNever") });
        add({
          name: "outlast",
          kind: "number",
          label: t("setup.outlast"),
          value: chase.outlast,
          hint: t("setup.emptyForNever"),
        });
        add({ name: "dragAt", kind: "number", label: t("setup.dragAt"), value: chase.dragAt });
        return;
      }
      add({ name: "shift", kind: "number", label: t("setup.shift"), value: chase.dice.shift });
      add(styleField(chase.risky));
      const sharing = [
        { value: "", label: t("balance.separately") },
        ...(["group", "scene"] as const).map((value) => ({ value, label: t(`balance.${value}.label`) })),
      ];
      for (const side of SIDES)
        add({ name: `asOne-${side}`, label: t(`sideTitle.${side}`), value: chase.asOne[side], choices: sharing });
      add({ name: "fill", kind: "check", label: t("balance.fill.label"), value: chase.fill });
    },
    buttons: [
      { label: t("common.save"), icon: "check", run: (form) => desk.send({ do: "options", ...read(desk, form) }) },
    ],
  });
}
