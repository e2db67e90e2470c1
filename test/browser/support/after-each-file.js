import { afterAll } from "vitest";
import { openTables } from "./table.js";

// A table that a test forgot to close still reports its faults. The browser stays for the worker's next file.
afterAll(() => Promise.all([...openTables].map((table) => table.close())));
