import { phrase, type Part, type Phrase } from "../../../basics/phrase";
import { markWords } from "../../../dice/presets";
import { damageFrom } from "../../../engine/obstacles/damage";
import type { PowerAim, PowerOffer } from "../../../engine/queries/powers";
import { isCostly, nameOfPower, type Power, type PowerCost } from "../../../engine/runners/power";
import type { RunnerView } from "../../../engine/visibility/view";
import { say, saySentences, t } from "../../../foundry/i18n";
import { askForRuling } from "../../gm/rulings";
import { explained, explainedTick, type ButtonLooks } from "../../parts/controls";
import { faceOf, sizeLabel } from "../../parts/face";
import { layout, type Piece, type Pieces } from "../../parts/layout";
import { paragraph } from "../../parts/notice";
import { harmWords } from "../../parts/obstacle-words";
import type { PromptControls, Tracker } from "../tracker";

// "From my sheet…": the list of a runner's powers, and then of one's targets.

const listPiece = layout<{ heading?: string; isBrief?: boolean; buttons: Piece[] }>("tracker/powers");

const KIND_ICONS = { strike: "burst", snare: "link", boost: "forward-fast" };

function costWords({ amount, left, slot, label }: PowerCost): Phrase {
  if (slot !== undefined) return phrase("power.cost.slot", { level: slot, left });
  return label ? phrase("power.cost.pool", { amount, label, left }) : phrase("power.cost.use", { amount, left });
}

function costOf(power: Power): Part {
  if (power.costs?.length) return power.costs.map(costWords);
  return power.kind === "boost" && !isCostly(power) ? phrase("power.cost.once") : "";
}

/** What it would do, or why it cannot be used. */
function looksOfAim(
  tracker: Tracker,
  { objection, odds, effect }: PowerAim,
  { damage, difficulty }: Power,
): Partial<ButtonLooks> {
  const harm = damage?.length ? phrase("log.sentence", { text: harmWords(damageFrom(damage)) }) : undefined;
  const save =
    difficulty &&
    phrase("log.sentence", { text: phrase("power.story.saveNeeded", { total: markWords(tracker.dice, difficulty) }) });
  const blocked = objection && tracker.say(objection);
  return { blocked, odds, explanation: blocked ?? saySentences([save || undefined, ...effect, harm], tracker) };
}

async function askForTarget(tracker: Tracker, offer: PowerOffer): Promise<void> {
  const { power, command } = offer;
  const title = t("power.onWhom", { power: nameOfPower(power) });
  await tracker.ask({ id: `powers ${command.by}`, title }, (prompt) => {
    const buttons = tracker.query.powerAims(offer).map((aim) => {
      const identity = tracker.identify(aim.target ?? command.by);
      const size = tracker.view.runners.find(({ id }) => id === aim.target)?.size;
      const looks = {
        label: identity.name,
        check: sizeLabel(size),
        picture: faceOf(identity),
        ...looksOfAim(tracker, aim, power),
      };
      return prompt.button({ ...looks, forward: aim.command });
    });
    return { items: listPiece({ buttons }), buttons: prompt.button({ label: t("common.cancel"), press: () => true }) };
  });
}

function offerButton(tracker: Tracker, prompt: PromptControls, runner: RunnerView, offer: PowerOffer): Piece {
  const { power, command, targets } = offer;
  const looks = {
    label: say(nameOfPower(power)),
    key: `power-${power.id}`,
    picture: power.img,
    icon: power.img ? undefined : power.kind ? KIND_ICONS[power.kind] : "suitcase",
    check: say(costOf(power)) || undefined,
  };
  const { gm } = tracker;
  if (!power.kind && gm)
    return prompt.button({ ...looks, press: () => askForRuling(gm, runner, { power, paid: command.paid }) });
  const aimed = { ...looks, ...looksOfAim(tracker, offer, power), ...(!power.kind && { explanation: undefined }) };
  return prompt.button(
    targets > 1 ? { ...aimed, press: () => askForTarget(tracker, offer) } : { ...aimed, forward: command },
  );
}

async function askForPower(tracker: Tracker, runner: RunnerView): Promise<void> {
  const { id, name } = runner;
  await tracker.ask({ id: `powers ${id}`, title: t("power.title", { name }) }, (prompt) => {
    const paid = explainedTick(prompt.form, "paid", "power.paid");
    const offers = tracker.query.powerOffers(id, paid.read());
    const buttonsFor = (isSorted: boolean): Piece[] =>
      offers
        .filter(({ power }) => !!power.kind === isSorted)
        .map((offer) => offerButton(tracker, prompt, runner, offer));
    const [sorted, unsorted] = [buttonsFor(true), buttonsFor(false)];
    return {
      items: [
        offers.length === 0 && paragraph(t("power.none")),
        sorted.length > 0 && listPiece({ buttons: sorted }),
        unsorted.length > 0 && listPiece({ heading: t("power.goesToGm"), isBrief: true, buttons: unsorted }),
      ],
      buttons: [
        offers.some(({ power }) => power.costs?.length) && paid,
        prompt.button({ label: t("common.cancel"), press: () => true }),
      ],
    };
  });
}

/** The list is only made once this is pressed. */
export function powersButton(tracker: Tracker, runner: RunnerView, looks: Pick<ButtonLooks, "bare"> = {}): Pieces {
  return (
    tracker.query.offersPowers(runner.id) &&
    tracker.button({
      ...explained(tracker.isGM ? "power.theirs" : "power.mine"),
      ...looks,
      icon: "wand-sparkles",
      key: `powers-${runner.id}`,
      press: () => askForPower(tracker, runner),
    })
  );
}
