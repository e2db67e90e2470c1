import { healthPathsOf, numberAt, pathsFrom, rememberHealth, type HealthDice } from "../../../foundry/actors/health";
import { likelyFor } from "../../../foundry/actors/likely-numbers";
import { numbersOn } from "../../../foundry/actors/numbers";
import { say, t } from "../../../foundry/i18n";
import { paragraph } from "../../parts/notice";
import { confirming, showPrompt } from "../../parts/prompt";

// The question of where damage goes, in a game that the module does not know.

/** The answer holds for every actor that has that number. `then` is what was waiting for it. */
export async function askAboutHealth(
  actor: Actor.Implementation,
  dice: HealthDice,
  then?: () => unknown,
): Promise<void> {
  const own = numbersOn(actor).filter(({ formula }) => numberAt(actor, pathsFrom(formula).value) !== undefined);
  const likely = likelyFor("health", own, "sum");
  const choices = [...new Set([...likely, ...own])].map(({ formula, label, value }) => ({
    value: pathsFrom(formula).value,
    label: `${label} (${say(value)})`,
  }));
  const current = healthPathsOf(actor, dice);
  await showPrompt({ id: `health ${actor.type}`, title: t("health.title") }, (controls) => {
    // With nothing likely, the first number of the sheet must not pass for an answer.
    const blank = likely.length === 0 ? [{ value: undefined, label: "" }] : [];
    const path = controls.form.choice("path", t("health.number"), [...blank, ...choices], { initial: current?.value });
    const ways = [
      { value: false, label: t("health.down") },
      { value: true, label: t("health.up") },
    ];
    const countsUp = controls.form.choice("countsUp", t("health.direction"), ways, {
      initial: current?.countsUp,
      spread: true,
    });
    return {
      items: [paragraph(t("health.question", { name: actor.name })), path, countsUp],
      buttons: [
        controls.button({ label: t("health.none"), press: () => rememberHealth(actor.type, null).then(then) }),
        controls.button({
          ...confirming(then ? "mishap.apply" : "common.save"),
          press: () => rememberHealth(actor.type, pathsFrom(path.require(), countsUp.read())).then(then),
        }),
      ],
    };
  });
}
