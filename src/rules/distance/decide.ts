import { obtainHazard } from "../asks";
import { getActiveRunner } from "../chase";
import type { Command, CommandOf } from "../commands";
import type { Deciding } from "../draft";
import { named } from "../phrase";
import { refuse } from "../refusal";
import { answer, answerFor, type DistanceDraft } from "./answers";
import { exact, frontOf, gapOf, preyWho, toThirds } from "./track";

/** D2 and D9. */
function* draw(draft: DistanceDraft, command: CommandOf<"draw" | "redraw">): Deciding {
  const { obstacle, answers, runners, terrain } = draft.chase;
  const again = command.do === "redraw";
  const found = runners.find(({ state }) => state === "found");
  if (found) refuse("refusal.ruleOnFound", { name: named(found) });
  if (obstacle && !again) refuse("refusal.obstacleOpen");
  if (!obstacle && again) refuse("refusal.noObstacle");
  if (answers.length > 0) refuse("refusal.alreadyAnswered");
  const hazard = yield* obtainHazard(draft, command, { avoid: obstacle?.name });
  if (!hazard.name.trim()) refuse("refusal.unnamedObstacle");
  draft.add({
    is: "drawn",
    id: draft.nextId("obstacle"),
    hazard: { ...hazard, hide: hazard.hide || terrain.kind === "sea" },
    again: again || undefined,
  });
}

function positionAt({ chase }: DistanceDraft, gap: number): number {
  return exact(frontOf(chase) + toThirds(gap));
}

/** D7. */
function ruleOnFound(draft: DistanceDraft, { runner: id, then, gap }: CommandOf<"found">): void {
  const runner = getActiveRunner(draft.chase, id);
  if (runner.state !== "found") refuse("refusal.notFound", { name: named(id) });
  if (gap !== undefined && toThirds(gap) > gapOf(draft.chase, runner)) refuse("refusal.gapLonger");
  if (gap !== undefined) draft.add({ is: "placed", runner: id, position: positionAt(draft, gap) });
  draft.add({ is: "stateSet", runner: id, state: then === "caught" ? "caught" : "running" });
}

function ruleOnFall(draft: DistanceDraft, { runner: id, falls }: CommandOf<"fall">): void {
  if (!getActiveRunner(draft.chase, id).slipping) refuse("refusal.notFalling", { name: named(id) });
  draft.add(falls ? { is: "stateSet", runner: id, state: "out", how: "fell" } : { is: "heldOn", runner: id });
}

function place(draft: DistanceDraft, { runner: id, gap, fatigue, edge, state }: CommandOf<"place">): void {
  const runner = getActiveRunner(draft.chase, id);
  if (state && runner.side !== "prey") refuse("refusal.preyOnly");
  const position = gap === undefined ? undefined : positionAt(draft, gap);
  if ((position ?? fatigue ?? edge) !== undefined) draft.add({ is: "placed", runner: id, position, fatigue, edge });
  if (state) draft.add({ is: "stateSet", runner: id, state });
}

function allowHiding(draft: DistanceDraft, { hide }: CommandOf<"allowHiding">): void {
  if (!draft.chase.obstacle) refuse("refusal.noObstacle");
  if (!hide && preyWho(draft.chase, "hide").length > 0) refuse("refusal.alreadyAnswered");
  if (hide !== draft.chase.obstacle.hide) draft.add({ is: "hidingSet", hide });
}

export function* decideDistance(draft: DistanceDraft, command: Command): Deciding {
  switch (command.do) {
    case "dash":
    case "hide":
    case "pursue":
      yield* answer(draft, command);
      break;
    case "answerFor":
      yield* answerFor(draft, command);
      break;
    case "draw":
    case "redraw":
      yield* draw(draft, command);
      break;
    case "allowHiding":
      allowHiding(draft, command);
      break;
    case "found":
      ruleOnFound(draft, command);
      break;
    case "fall":
      ruleOnFall(draft, command);
      break;
    case "pressOn":
      draft.add({ is: "pressedOn", runner: getActiveRunner(draft.chase, command.runner).id });
      break;
    case "place":
      place(draft, command);
      break;
    default:
      refuse("refusal.notInDistance", { command: command.do });
  }
}
