import { getActiveRunner } from "../chase";
import type { Command } from "../commands";
import type { Deciding } from "../draft";
import { refuse } from "../refusal";
import { endRound, endTurn, initiative } from "./rounds";
import { adjust, changeObstacle, redrawHazard, shakeUp } from "./rulings";
import { act, placeHazard, type ClockDraft } from "./tactics";

export function* decideClock(draft: ClockDraft, command: Command): Deciding {
  switch (command.do) {
    case "run":
    case "pass":
    case "attack":
    case "obstacle":
    case "contest":
    case "evade":
      yield* act(draft, command);
      break;
    case "initiative":
      yield* initiative(draft, command);
      break;
    case "endTurn":
      yield* endTurn(draft);
      break;
    case "endRound":
      yield* endRound(draft);
      break;
    case "hazard":
      yield* placeHazard(draft, command.side, draft.chase.turn === command.side, command);
      break;
    case "redraw":
      yield* redrawHazard(draft, command);
      break;
    case "shakeUp":
      yield* shakeUp(draft, command);
      break;
    case "stall":
      draft.add({ is: "stalled", runner: getActiveRunner(draft.chase, command.runner).id });
      break;
    case "adjust":
      adjust(draft, command);
      break;
    case "changeObstacle":
      changeObstacle(draft, command);
      break;
    default:
      refuse("refusal.notInClock", { command: command.do });
  }
}
