// The parts of the module that talk to game systems and to Dice So Nice, with none of its windows.
import { diceLanding } from "../../../src/foundry/rolls/dice-so-nice";
import { currentAdapter, registerAdapter } from "../../../src/systems/registry";

globalThis.probe = { currentAdapter, registerAdapter, diceLanding };
