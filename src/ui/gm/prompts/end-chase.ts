import { t } from "../../../foundry/i18n";
import { headingOf } from "../../parts/prompt";
import type { GmTracker } from "../../tracker/tracker";

export async function askEnding(tracker: GmTracker): Promise<void> {
  await tracker.ask(headingOf("more.end"), (prompt) => {
    const text = prompt.form.text("text", t("ending.lastWord"), { placeholder: t("common.optional") });
    const buttons = (["escaped", "caught", "interrupted"] as const).map((outcome) =>
      prompt.button({
        label: t(`ending.rule.${outcome}`),
        press: () => prompt.submit({ do: "end", outcome, text: text.read() }),
      }),
    );
    return { items: text, buttons };
  });
}
