import { buildPacks } from "./packs/build";

const problems = await buildPacks(process.cwd());
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
