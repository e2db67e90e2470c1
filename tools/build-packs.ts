import { buildGuides, buildTables } from "./packs/build";

const { invalid, locked } = await buildTables(process.cwd());
locked.push(...(await buildGuides(process.cwd())));
for (const problem of [...invalid, ...locked]) console.error(problem);

// Tests and the practice table read copies, so for them a pack that Foundry holds is no reason to stop.
const mayStayLocked = process.argv.includes("--keep-locked");
if (invalid.length > 0 || (locked.length > 0 && !mayStayLocked)) process.exitCode = 1;
