import { t } from "../../foundry/i18n";
import type { Chase } from "../../rules/chase";
import { profileOf, type Dice } from "../../rules/dice/profile";
import { checksOf } from "../../rules/dice/sheet";
import { parse } from "../../rules/refusal";
import { isNpc, MODES, TEMPERS, Traits, type Lookups, type Runner } from "../../rules/runner";
import { readList, readNumber, readRating, writeRating } from "../../rules/typed-number";
import type { Form } from "../fields";
import { checkLabel } from "../lines";
import { prompt } from "../prompt";

interface Setting {
  rules: Chase["rules"];
  dice: Dice;
  lookups: Lookups;
}

/** A number left empty is the actor's own, or average. */
export async function editRunner(
  runner: Runner,
  { rules, dice, lookups }: Setting,
  save: (traits: Traits) => unknown,
): Promise<void> {
  const profile = profileOf(dice).id;
  const checks = checksOf({ ...runner, numbers: [] }, dice, lookups).filter(({ uses }) => uses.length > 0);
  const typed = (id: string): Traits["numbers"][number] | undefined =>
    runner.numbers.find((number) => number.profile === profile && number.id === id);
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ value: id, label: name }));
  const readNumbers = (form: Form): Traits["numbers"] => [
    ...runner.numbers.filter((number) => number.profile !== profile || !checks.some(({ id }) => id === number.id)),
    ...checks.flatMap((check) => {
      const [text, label] = [form.text(`number-${check.id}`), checkLabel(check)];
      const rating = check.dice === undefined ? { bonus: readNumber(text, label) } : readRating(text, label);
      return rating?.bonus === undefined ? [] : [{ profile, id: check.id, ...rating, bonus: rating.bonus }];
    }),
  ];
  const read = (form: Form): Traits =>
    parse(Traits, {
      ...runner,
      name: form.text("name"),
      owners: form.isTouched("owner") ? [form.text("owner")].filter(Boolean) : runner.owners,
      numbers: readNumbers(form),
      skills: readList(form.text("skills")),
      ...(rules === "clock"
        ? { actions: form.number("actions") ?? 1, temper: form.text("temper") || runner.temper }
        : { mode: form.text("mode") || null, glides: form.flag("glides") }),
    });
  await prompt({
    key: `runner-${runner.id}`,
    title: t("runner.editTitle", { name: runner.name }),
    fields: (add) => {
      add({ name: "name", label: t("runner.name"), value: runner.name });
      add({
        name: "owner",
        label: t("runner.player"),
        value: runner.owners[0],
        choices: [{ value: "", label: t(runner.snapshot ? "runner.actorsOwners" : "runner.gmOnly") }, ...players],
      });
      if (rules === "clock")
        add({ name: "actions", kind: "number", label: t("runner.actions"), value: runner.actions });
      if (rules === "clock" && isNpc(runner, lookups))
        add({
          name: "temper",
          label: t("runner.temper"),
          value: runner.temper,
          choices: TEMPERS.map((value) => ({ value, label: t(`temper.${value}`) })),
        });
      const modes = [
        { value: "", label: t("mode.usual") },
        ...MODES.map((value) => ({ value, label: t(`mode.${value}`) })),
      ];
      if (
        rules === "distance" &&
        add({ name: "mode", label: t("runner.mode"), value: runner.mode, choices: modes }) === "riding"
      ) {
        add({ name: "glides", kind: "check", label: t("runner.glides"), value: runner.glides });
      }
      for (const check of checks) {
        const own = typed(check.id);
        const placeholder = check.missing
          ? t("runner.lacks", { path: check.missing })
          : (check.extra ?? writeRating(check));
        add({
          name: `number-${check.id}`,
          kind: check.dice === undefined ? "number" : "text",
          label: checkLabel(check),
          value: own && writeRating(own),
          placeholder,
        });
      }
      add({
        name: "skills",
        label: t("runner.skills"),
        value: runner.skills.join(", "),
        hint: t(profile === "osr" ? "runner.skillsHint" : "runner.perceptionHint"),
      });
    },
    buttons: [{ label: t("common.save"), icon: "check", run: (form) => save(read(form)) }],
  });
}
