import { playNpcs } from "../../foundry/autoplay";
import { findProfile, profileChoices } from "../../foundry/profiles";
import { rememberNumbers } from "../../foundry/runners";
import { setPrefs, type Prefs } from "../../foundry/store";
import { getRunner } from "../../rules/chase";
import type { Command } from "../../rules/commands";
import { named } from "../../rules/phrase";
import type { Values } from "../form";
import { askAboutRoll } from "../prompts/actions";
import { askCorrection } from "../prompts/corrections";
import { askNewRunners } from "../prompts/newcomers";
import { drawObstacle, pickObstacle, revealObstacle } from "../prompts/obstacles";
import { editRunner } from "../prompts/runner";
import { saveJournal, showStory } from "../recap";
import type { Action } from "../helpers/register";
import type { Contents } from "../window";
import type { Asked, Desk } from "./desk";
import type { Toll } from "./fatigue";
import { mapActions } from "./map";
import { appealActions } from "./requests";
import { passedOver } from "./waiting";

function edit(desk: Desk, id: string): Promise<void> {
  const { chase, sight } = desk;
  const runner = getRunner(chase, id);
  return editRunner({ ...runner, ...sight.looksOf(runner) }, chase, sight.lookups, async (changed) => {
    await desk.send({ do: "edit", runner: id, ...changed });
    await rememberNumbers(runner, runner.numbers, changed);
  });
}

/** A runner whose tokens are in sight goes back to following them, so that hiding one masks it again. */
function mask(desk: Desk, { runner: id, masked }: { runner: string; masked: boolean }, request: string): Promise<void> {
  const runner = desk.sight.runner(id);
  const follows = !masked && runner && !desk.sight.lookups.hidden(runner);
  return desk.send({ do: "edit", runner: id, masked: follows ? null : masked }, request);
}

/** A command that goes past the players asks first if one of them is waiting. */
async function override(
  desk: Desk,
  { title, command }: { title: string; command: Command },
  id: string,
): Promise<void> {
  const names = passedOver(desk.view, command).map(named);
  await (names.length > 0 ? desk.ask({ form: "still-waiting", title, command, names }) : desk.perform(command, id));
}

/** What some prompts need beyond the view. Choosing a custom profile again picks up what has been mended in it. */
function promptContents(desk: Desk, terrains: Contents): Contents {
  const { dice, asOne, fill, dragAt } = desk.chase;
  const profiles = profileChoices().map((choice) => ({ ...choice, profile: findProfile(choice.id) }));
  const deleted =
    typeof dice.profile === "string" || findProfile(dice.profile.id)
      ? []
      : [{ ...dice.profile, profile: dice.profile }];
  const split = (_: unknown, values: () => Values): Promise<void> => {
    const { name, leaving = {} } = values();
    return desk.send({
      do: "split",
      name,
      runners: desk.view.runners.filter((_, index) => index in Object(leaving)).map(({ id }) => id),
    });
  };
  const pick = (reveal: object): Promise<void> => pickObstacle(desk, reveal);
  return {
    ...terrains,
    options: { dice, asOne, fill, dragAt },
    profiles: [...profiles, ...deleted],
    actions: { split, pick },
  };
}

/** What the tracker's buttons can do, by the names that its templates use. */
export function trackerActions(desk: Desk, terrains: Contents): Record<string, Action> {
  const { stored, workings } = desk;
  return {
    ...terrains.actions,
    ...mapActions(desk),
    ...appealActions(desk),
    send: (command: object, _, id) => desk.perform(command, id),
    ask: (asked: Asked) => desk.ask(asked, () => promptContents(desk, terrains)),
    override: (asked: Parameters<typeof override>[1], _, id) => override(desk, asked, id),
    roll: (asked: Parameters<typeof askAboutRoll>[1]) => askAboutRoll(desk, asked),
    draw: (asked: Parameters<typeof drawObstacle>[1], _, id) => drawObstacle(desk, asked, id),
    pick: (reveal: object) => pickObstacle(desk, reveal),
    reveal: (preview: Parameters<typeof revealObstacle>[1], _, id) => revealObstacle(desk, preview, id),
    dropPreview: () => desk.change({ preview: undefined }),
    menu: (menu: string) => desk.change({ menu: workings.menu === menu ? undefined : menu }),
    prefs: (prefs: Prefs) => setPrefs(stored, prefs),
    edit: (id: string) => edit(desk, id),
    add: () => askNewRunners(desk),
    playNpcs: () => playNpcs(stored.id),
    mask: (asked: Parameters<typeof mask>[1], _, id) => mask(desk, asked, id),
    correct: () => askCorrection(desk),
    take: (toll: Toll) => toll.take(),
    giveBack: (toll: Toll) => toll.giveBack(),
    story: () => showStory(stored.id),
    journal: () => saveJournal(stored),
  };
}
