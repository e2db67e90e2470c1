import { named, phrase } from "../../../basics/phrase";
import type { ProcedureUi } from "../../../ui/procedure-ui";
import type { DistanceTypes } from "../rules";
import { distanceDetails } from "./details";
import { fatigueAtEnd, fatigueOfThoseGone } from "./fatigue";
import { distanceBar, distanceLooks } from "./gambits";
import { distanceActionFields, distanceRollAsked } from "./prompts";
import { distanceAhead, distanceStaging } from "./staging";
import { distanceFlow, distancePlaying, distanceQuestion, distanceStatus } from "./turn";
import "../../../../styles/distance/fatigue.css";
import "../../../../styles/distance/gambits.css";

import "../../../../styles/distance/badge.css";

export const DISTANCE_UI: ProcedureUi<DistanceTypes> = {
  staging: distanceStaging,
  ahead: distanceAhead,
  awaited: ({ view }) => view.runners.filter(({ awaited }) => awaited),
  detailsOf: distanceDetails,
  status: distanceStatus,
  playing: distancePlaying,
  looksOf: distanceLooks,
  barOf: distanceBar,
  flow: distanceFlow,
  question: distanceQuestion,
  requestOf({ own }, { id, runner }) {
    const tactic = own.nameOfGambit(id);
    return tactic && phrase("openCheck.own", { name: named(runner), tactic });
  },
  rollAsked: distanceRollAsked,
  actionFields: distanceActionFields,

  corrections: fatigueOfThoseGone,
  ending: fatigueAtEnd,
};
