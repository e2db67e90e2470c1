import { phrase, prose } from "../../../basics/phrase";
import { diceKindOf } from "../../../dice/presets";
import type { Dice } from "../../../dice/profile";
import { say, t } from "../../../foundry/i18n";
import { choiceOf, findProfile, getProfile, profileChoices } from "../../../foundry/storage/profiles";
import { resolveTerrain } from "../../../foundry/tables/terrains";
import type { Field, Form } from "../../parts/form";
import { paragraph } from "../../parts/notice";
import { confirming, headingOf } from "../../parts/prompt";
import { terrainField } from "../../parts/terrain";
import { setupOf } from "../../setup/procedure-setup";
import type { GmTracker } from "../../tracker/tracker";
import { secrecyField } from "../rule-options";

// The GM's prompts about the chase as a whole.

/** Choosing a custom profile again picks up what has been changed in it. One that was deleted is still offered. */
function profileField(form: Form, dice: Dice): Field<Dice["profile"]> {
  const { profile } = dice;
  const known = profileChoices().map(({ id, name }) => ({ id, value: getProfile(id), label: name }));
  const isDeleted = typeof profile !== "string" && !findProfile(profile.id);
  const choices = isDeleted ? [...known, { id: profile.id, value: profile, label: profile.name }] : known;
  return form.choice("profile", t("setup.dice"), choices, { initial: choiceOf(profile) });
}

export async function askOptions(tracker: GmTracker): Promise<void> {
  const { chase } = tracker;
  const { optionFields, usesShift } = setupOf(tracker.procedure);
  await tracker.ask(headingOf("more.options"), (prompt) => {
    const { form } = prompt;
    const name = form.text("name", t("setup.name"), { value: say(prose(chase.name)) });
    const terrain = terrainField(form, chase.terrain);
    const profile = profileField(form, chase.dice);
    const typed = form.tick("typed", t("setup.typed"), { value: chase.dice.typed });
    const shift = form.number("shift", t("setup.shift"), { value: chase.dice.shift });
    const secrecy = secrecyField(form, chase.secretDifficulties);
    const own = optionFields?.(tracker, form);
    const press = async (): Promise<boolean> => {
      const table = terrain.ifChanged();
      return await prompt.submit({
        do: "options",
        name: name.ifChanged(""),
        dice: { profile: profile.read(), typed: typed.read(), shift: shift.read() ?? 0 },
        secretDifficulties: secrecy.ifChanged(),
        ...own?.read(),
        terrain: table === undefined ? undefined : await resolveTerrain(table),
      });
    };
    const hasShift = usesShift && !diceKindOf({ profile: profile.read() }).has.fixed;
    return {
      items: [name, terrain, profile, typed, hasShift && shift, own?.items, secrecy],
      buttons: prompt.button({ ...confirming(), press }),
    };
  });
}

export async function askSplit(tracker: GmTracker): Promise<void> {
  await tracker.ask(headingOf("more.split"), (prompt) => {
    const running = tracker.view.runners.filter(({ state }) => state === "running");
    const ticks = running.map(({ id, name, side }, place) => ({
      id,
      tick: prompt.form.tick(`leaving-${place}`, t("split.runner", { who: name, side: phrase(`side.${side}`) })),
    }));
    const name = prompt.form.text("name", t("setup.name"), { placeholder: t("split.defaultName") });
    const leaving = (): string[] => ticks.filter(({ tick }) => tick.read()).map(({ id }) => id);
    const press = (): Promise<boolean> => prompt.submit({ do: "split", name: name.read(), runners: leaving() });
    return {
      items: [paragraph(t("split.intro")), ticks.map(({ tick }) => tick), name],
      buttons: prompt.button({ ...confirming("split.confirm"), icon: "code-fork", press }),
    };
  });
}
