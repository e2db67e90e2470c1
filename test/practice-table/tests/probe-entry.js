// The parts of the module that talk to game systems and to Dice So Nice, with none of its windows.
import * as conditions from "../../../src/foundry/actors/conditions";
import { bearFatigue } from "../../../src/foundry/actors/health";
import * as mishaps from "../../../src/foundry/actors/mishaps";
import * as vocabulary from "../../../src/foundry/actors/vocabulary";
import { diceLanding } from "../../../src/foundry/rolls/dice-so-nice";
import { currentAdapter, registerAdapter } from "../../../src/systems/registry";

globalThis.probe = {
  currentAdapter,
  registerAdapter,
  diceLanding,
  bearFatigue,
  ...conditions,
  ...mishaps,
  ...vocabulary,
};
