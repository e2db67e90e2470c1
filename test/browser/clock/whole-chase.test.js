import { describe } from "vitest";
import { sitDown, testWholeChases } from "../support/index.js";

// `release/unpacked.test.js` plays the same on v14.
describe("on v13", () => testWholeChases(sitDown({ generation: 13, players: 2 })));
