import { plural } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { isAutomatic } from "../../engine/log/costs";
import { returnTokens, tokensAway } from "../../foundry/canvas/token-map";
import { say, t } from "../../foundry/i18n";
import { accountsOf, appliedOn, isOff, type Account } from "../../foundry/ledger/accounts";
import { deleteChase } from "../../foundry/storage/archive";
import { findChase } from "../../foundry/storage/store";
import type { AnyChase, StoredChase } from "../../foundry/storage/stored-chase";
import { giveBackHarm } from "../gm/harm";
import { paragraph } from "../parts/notice";
import { deletionButtons, showPrompt } from "../parts/prompt";

// A chase's Give back and Return the tokens go with it, so deleting it offers them one last time.

function harmLeftBy(chase: StoredChase): Account[] {
  return accountsOf(chase).filter((one) => !isAutomatic(one.cost) && appliedOn(one) > 0 && !isOff(one));
}

/** A copy on another scene has the id of its original, whose actors and tokens are not its own. */
function playable(chases: AnyChase[]): StoredChase[] {
  return chases.flatMap(({ id, scene }) => [findChase(id) ?? []].flat().filter((found) => found.scene === scene));
}

function namesOf(things: { name: string }[]): { all: string[] } {
  return { all: [...new Set(things.map(({ name }) => name))] };
}

async function discard(chases: AnyChase[], givesBack: boolean, returns: boolean): Promise<void> {
  // The latest first, so that tokens which two chases moved end up where they began.
  for (const chase of playable(chases).reverse()) {
    if (givesBack && harmLeftBy(chase).length > 0) await giveBackHarm(chase.id, harmLeftBy(chase));
    if (returns && tokensAway(chase).length > 0) await returnTokens(chase.id);
    if (returns && tokensAway(chase).length > 0) refuse("archive.notReturned");
  }
  for (const chase of chases) await deleteChase(chase);
}

export async function askToDelete(chases: AnyChase[]): Promise<void> {
  await showPrompt({ id: "delete", title: t("archive.delete") }, (controls) => {
    const own = playable(chases);
    const harmed = own.flatMap(harmLeftBy).map(({ actor }) => actor.token ?? actor);
    const away = own.flatMap(tokensAway).map(({ token }) => token);
    const givesBack = controls.form.tick("giveBack", t("archive.giveBack", { names: namesOf(harmed) }));
    const returns = controls.form.tick("return", t("archive.return", { names: namesOf(away) }));
    return {
      items: [
        paragraph(say(plural("archive.confirm", chases.length))),
        harmed.length + away.length > 0 && paragraph(t("archive.lastChance")),
        harmed.length > 0 && givesBack,
        away.length > 0 && returns,
      ],
      buttons: deletionButtons(controls, () => discard(chases, givesBack.read(), returns.read())),
    };
  });
}
