import { findAmendable } from "../rules/amend";
import { findRunner } from "../rules/chase";
import type { Command } from "../rules/commands";
import type { OpenCheck } from "../rules/facts";
import { rollsOf } from "../rules/probe";
import { isNpc, type Runner } from "../rules/runner";
import { chaseOf } from "../rules/timeline";
import type { RollKind } from "../systems/adapter";
import { currentAdapter } from "../systems/registry";
import { isUsed, rollOf } from "./chat-rolls";
import { actorOf, findToken } from "./lookups";
import { send } from "./send";
import { lookupsFor } from "./sights";
import { runningChases, type StoredChase } from "./store";
import { isSystemRolling } from "./system-rolls";

type Message = ChatMessage.Stored;

/** One thing that a roll in chat could be used for. */
export interface Use {
  chase: StoredChase;
  runner: Runner;
  command: Command;
  check?: OpenCheck;
}

/** This user's latest roll of an unknown kind, by the chase and the open check that it is offered to. */
const offers = new Map<string, string>();

export function offerFor(chase: StoredChase, check: string): Message | undefined {
  const message = game.messages.get(offers.get(`${chase.id}.${check}`) ?? "");
  return message && !isUsed(chase.timeline, message.id) ? message : undefined;
}

/** A token counts before its actor, which unlinked tokens share. Null when the message names neither. */
function speaksFor({ speaker }: Message, runner: Runner): boolean | null {
  const actor = actorOf(runner);
  if (!actor || (!speaker.token && !speaker.actor)) return null;
  if (!actor.isToken) return speaker.actor === actor.id;
  return [runner.token, ...(runner.members ?? [])].some((uuid) => findToken(uuid)?.id === speaker.token);
}

/** The open checks that this user may answer with a message, or else the totals that it could replace. Likeliest first. */
export function usesOf(message: Message | undefined, kind: "answer" | "reroll"): Use[] {
  if (!message || !rollOf(message) || !(game.user.isGM || message.isAuthor)) return [];
  const uses = runningChases().flatMap((chase) => {
    const state = chaseOf(chase.timeline);
    const lookups = lookupsFor(chase);
    const mine = (runner: Runner | undefined): runner is Runner =>
      !!runner && (game.user.isGM || lookups.owners(runner).includes(game.user.id));
    if (isUsed(chase.timeline, message.id)) return [];
    if (kind === "reroll") {
      const amendable = state.runners.filter((runner) => mine(runner) && findAmendable(chase.timeline, runner.id));
      return amendable.map((runner): Use => ({
        chase,
        runner,
        command: { do: "reroll", by: runner.id, message: message.id },
      }));
    }
    return state.checks.flatMap((check): Use[] => {
      const runner = findRunner(state, check.runner);
      return mine(runner)
        ? [{ chase, runner, check, command: { do: "answer", id: check.id, from: { total: message.id } } }]
        : [];
    });
  });
  return uses.toSorted(
    (a, b) => Number(speaksFor(message, b.runner) === true) - Number(speaksFor(message, a.runner) === true),
  );
}

/** A GM owns every runner, but only an NPC's rolls are the GM's own. */
function isOwnersRoll(message: Message, { chase, runner }: Use): boolean {
  return (!game.user.isGM || isNpc(runner, lookupsFor(chase))) && speaksFor(message, runner) !== false;
}

/** The check that the GM asked for, or else one that serves the purpose. Any other is only offered. */
function fits({ kind, check: rolled }: RollKind, { chase: stored, runner, check }: Use): boolean {
  const chase = chaseOf(stored.timeline);
  const lookups = lookupsFor(stored);
  const asked = check?.slot !== "against" && check && "check" in check.action ? check.action.check : undefined;
  if (!check || asked) return asked === rolled;
  const [ask] = rollsOf(chase, { do: "answer", id: check.id }, { lookups });
  if (kind === "attack") return ask?.purpose === "attack";
  const actor = actorOf(runner);
  const uses =
    actor &&
    currentAdapter()
      ?.read(actor)
      ?.checks.find(({ id }) => id === rolled)?.uses;
  return uses?.some((use) => use === ask?.purpose) ?? false;
}

function replacesSystemRoll({ chase, runner }: Use): boolean {
  const old = findAmendable(chase.timeline, runner.id)?.outcome.message;
  // A system that rerolls takes the first message away.
  return old !== undefined && !game.messages.has(old);
}

/** Runs on the roller's own client. Gives true when it has a roll to offer, which the window must then show. */
export function captureRoll(message: Message): boolean {
  if (!message.isAuthor) return false;
  const kind = rollOf(message) && currentAdapter()?.classify?.(message);
  if (kind?.kind === "other") return false;
  const rerolled = (use: Use): boolean => speaksFor(message, use.runner) === true && replacesSystemRoll(use);
  const open = kind?.reroll
    ? []
    : usesOf(message, "answer").filter((use) => isOwnersRoll(message, use) && !isSystemRolling(use.runner.id));
  const sure = kind?.reroll ? usesOf(message, "reroll").find(rerolled) : open.find((use) => kind && fits(kind, use));
  // A refusal here means that the user's other tab was quicker, or that the check has closed.
  if (sure) void send(sure.chase.id, sure.command);
  else for (const { chase, check } of open) offers.set(`${chase.id}.${check?.id ?? ""}`, message.id);
  return !sure && open.length > 0;
}
