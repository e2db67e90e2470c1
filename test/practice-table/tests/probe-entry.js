// The parts of the module that talk to game systems and to Dice So Nice, with none of its windows.
import { diceLanding } from "../../../src/foundry/dice-so-nice.ts";
import { currentAdapter, registerAdapter } from "../../../src/systems/registry.ts";

globalThis.probe = { currentAdapter, registerAdapter, diceLanding };
