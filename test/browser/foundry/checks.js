// Running the probes and the plays, and the table that comes of it.
import { setTimeout as sleep } from "node:timers/promises";

/** This world lacks what a check needs. */
export class NotTried extends Error {}

export function requireThat(isSo, lack) {
  if (!isSo) throw new NotTried(lack);
}

/** A request that Foundry never answers must not hold up the rest. */
export async function within(milliseconds, work) {
  const timer = new AbortController();
  const late = sleep(milliseconds, undefined, timer).then(() => {
    throw new Error(`No answer in ${milliseconds / 1000} s.`);
  });
  return await Promise.race([work, late]).finally(() => timer.abort());
}

/**
 * A check is `{ name, assumes, ifWrong, run }`, and holds unless `run` throws. One that `isHandled` is an unknown, with
 * either answer of which the module copes. `after` is called between checks, and is told of a failure.
 */
export async function runChecks(checks, context, after) {
  const results = [];
  for (const check of checks) {
    const error = await within(check.patience ?? 90_000, check.run(context)).then(
      () => undefined,
      (cause) => cause,
    );
    const result = !error ? "held" : error instanceof NotTried ? "not tried" : "failed";
    results.push({ check, result, error });
    console.error(`${check.name}: ${result}`);
    await after(check, result === "failed" && !check.isHandled);
  }
  return results;
}

export const isFault = ({ check, result }) => result === "failed" && !check.isHandled;

function noteOn({ check, result, error }) {
  if (result === "held") return "";
  const cause = error.message
    .replace(/https?:\/\/[^/\s]+/g, "")
    .split(/\n(?:Call log|\s+at )/)[0]
    .replace(/[\s|]+/g, " ")
    .slice(0, 200);
  if (result === "not tried") return cause;
  return `Assumed: ${check.assumes} Found: ${cause} ${check.isHandled ? "The module copes" : "So"}: ${check.ifWrong}`;
}

/** In Markdown, for a bug report. It leaves out the server's address. */
export function reportOf({ version, system, modules }, results) {
  const count = (wanted) => `${results.filter(({ result }) => result === wanted).length} ${wanted}`;
  return [
    `Foundry ${version}, ${system}. Modules: ${modules.join(", ")}.`,
    "",
    "| Check | Result | Note |",
    "| --- | --- | --- |",
    ...results.map((one) => `| ${one.check.name} | ${one.result} | ${noteOn(one)} |`),
    "",
    `${["held", "failed", "not tried"].map(count).join(", ")}.`,
  ].join("\n");
}
