import { refuse } from "../../basics/refusal";
import type { Boarding } from "../../engine/commands/crews";
import { conveyanceKindOf, crewOf, seatOf } from "../../engine/runners/crews";
import { CONVEYANCES, isNpc, type Lookups, type Runner } from "../../engine/runners/runner";
import { t } from "../../foundry/i18n";
import { CREW_ICON } from "./face";
import type { Field, Form } from "./form";
import { confirming, showPrompt } from "./prompt";

// Putting a runner aboard another, in the set-up and in a running chase (D17).

/** Who could travel together, as the GM sees them, and what saves the GM's choice. */
export interface CrewChoices {
  runners: Runner[];
  lookups: Lookups;
  save: (boarding: Boarding) => unknown;
}

/** An NPC who is nobody's yet could be a coachman, a horse or a cart. */
function isOfUnknownUse({ runners, lookups }: CrewChoices, runner: Runner, onto: Runner): boolean {
  return isNpc(onto, lookups) && !seatOf(runners, onto) && !conveyanceKindOf(onto) && !conveyanceKindOf(runner);
}

function roleField(
  form: Form,
  crewChoices: CrewChoices,
  runner: Runner,
  onto: Runner,
): Field<Partial<Boarding>> | undefined {
  const { members } = crewOf(crewChoices.runners, onto);
  const hasAnotherDriver = members.some((member) => member.id !== runner.id && !conveyanceKindOf(member));
  if (conveyanceKindOf(runner) || !hasAnotherDriver) return undefined;
  const carried = CONVEYANCES.map((conveyance) => ({
    id: conveyance,
    value: { conveyance },
    label: t(`crew.role.${conveyance}`),
  }));
  const passenger = { id: "passenger", value: {}, label: t("crew.role.passenger") };
  const roles = isOfUnknownUse(crewChoices, runner, onto)
    ? [...carried, passenger]
    : [passenger, { id: "driver", value: { drives: true }, label: t("crew.role.driver") }];
  const isDriving = seatOf(crewChoices.runners, runner) === "driver" && members.some(({ id }) => id === runner.id);
  return form.choice<Partial<Boarding>>("role", t("crew.roleField"), roles, {
    // Whatever has an actor and is no vehicle is likelier a beast than a cart.
    initial: isDriving ? "driver" : onto.snapshot?.sheet ? "mount" : undefined,
    spread: true,
  });
}

/** It opens on `offered`, or else on the runner's own crew. */
export async function askToBoard(crewChoices: CrewChoices, runner: Runner, offered?: Runner): Promise<void> {
  const { runners, save } = crewChoices;
  // A crew is named after what carries it, or else after the first of it besides this runner.
  const headOfCrew = (one: Runner): Runner | undefined => {
    const { conveyance, members } = crewOf(runners, one);
    return [conveyance, ...members].find((member) => member && member.id !== runner.id);
  };
  const carriers = runners.filter((one) => one.side === runner.side && headOfCrew(one) === one);
  const choices = [
    { value: undefined, label: t("crew.alone") },
    ...carriers.map((value) => ({ id: value.id, value, label: value.name })),
  ];
  await showPrompt({ id: `crew ${runner.id}`, title: t("crew.title", { name: runner.name }) }, (controls) => {
    const { form } = controls;
    const initial = headOfCrew(offered ?? runner)?.id;
    const carrier = form.choice<Runner | undefined>("onto", t("crew.with"), choices, { initial, hint: t("crew.hint") });
    const onto = carrier.read();
    const role = onto && roleField(form, crewChoices, runner, onto);
    const press = (): unknown => save({ runner: runner.id, onto: carrier.read()?.id ?? null, ...role?.read() });
    return { items: [carrier, role], buttons: controls.button({ ...confirming(), icon: CREW_ICON, press }) };
  });
}

/** One runner has been dropped on another. The GM is only asked where that could mean several things. */
export async function boardByDrop(crewChoices: CrewChoices, id: string, ontoId: string | undefined): Promise<void> {
  const [runner, onto] = [id, ontoId].map((wanted) => crewChoices.runners.find((one) => one.id === wanted));
  if (!runner || !onto || runner === onto) return;
  if (runner.side !== onto.side) refuse("refusal.crewSides");
  await (isOfUnknownUse(crewChoices, runner, onto)
    ? askToBoard(crewChoices, runner, onto)
    : crewChoices.save({ runner: id, onto: onto.id }));
}
