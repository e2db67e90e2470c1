import { describe } from "vitest";
import { GENERATIONS, sitDown, testWholeChases } from "../support/index.js";

describe.each(GENERATIONS)("on v%i", (generation) => testWholeChases(sitDown({ generation, players: 2 })));
