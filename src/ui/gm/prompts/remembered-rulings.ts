import { t } from "../../../foundry/i18n";
import { allRulings, rememberRuling } from "../../../foundry/storage/rulings";
import { paragraph } from "../../parts/notice";
import { confirming, headingOf, showPrompt } from "../../parts/prompt";
import type { GmTracker } from "../../tracker/tracker";
import { usualRuling } from "../ruling-guess";
import { kindChoices, rulingFields } from "./ruling-fields";

/** The GM changes or forgets what the world remembers. */
export async function askAboutRulings(tracker: GmTracker): Promise<void> {
  await showPrompt(headingOf("power.remembered"), (controls) => {
    const { form } = controls;
    const all = allRulings().map((ruling) => ({ id: ruling.id, value: ruling, label: ruling.name }));
    if (all.length === 0) return { items: paragraph(t("power.none")), buttons: [] };
    const item = form.choice("item", t("power.field.item"), all);
    const { id, name, rules } = item.read();
    const kind = form.choice(`${id} kind`, t("power.field.kind"), kindChoices(), { initial: rules.kind });
    const fields = rulingFields(tracker, form, kind.read() === rules.kind ? rules : usualRuling(kind.read(), name), id);
    return {
      items: [item, kind, fields.items],
      buttons: [
        controls.button({ ...confirming(), press: () => rememberRuling(name, fields.read()) }),
        controls.button({ label: t("power.forget"), icon: "trash", press: () => rememberRuling(name) }),
      ],
    };
  });
}
