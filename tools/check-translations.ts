import { checkTranslations } from "./translations/check";

const problems = checkTranslations(process.cwd());
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
