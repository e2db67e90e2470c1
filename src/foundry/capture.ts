import { findAmendable } from "../rules/amend";
import type { Command } from "../rules/commands";
import type { OpenCheck } from "../rules/facts";
import { rollsOf } from "../rules/probe";
import { isNpc, type Runner } from "../rules/runner";
import { chaseOf } from "../rules/timeline";
import type { RollKind } from "../systems/adapter";
import { adapterFor, currentAdapter } from "../systems/registry";
import { isUsed, rollOf } from "./chat-rolls";
import { actorOf, findToken } from "./lookups";
import { send } from "./send";
import { lookupsFor, voiceFor } from "./sights";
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
  const uses = runningChases().flatMap((chase): Use[] => {
    const { timeline } = chase;
    if (isUsed(timeline, message.id)) return [];
    const { runners, checks } = chaseOf(timeline);
    const { sight } = voiceFor(chase, game.user);
    return runners
      .filter((runner) => sight.plays(runner))
      .flatMap((runner): Use[] => {
        const by = runner.id;
        if (kind === "reroll")
          return findAmendable(timeline, by)
            ? [{ chase, runner, command: { do: "reroll", by, message: message.id } }]
            : [];
        return checks
          .filter((check) => check.runner === by)
          .map((check) => ({
            chase,
            runner,
            check,
            command: { do: "answer", id: check.id, from: { total: message.id } },
          }));
      });
  });
  return uses.toSorted(
    (a, b) => Number(speaksFor(message, b.runner) === true) - Number(speaksFor(message, a.runner) === true),
  );
}

/** The check that the GM asked for, or else one that serves the purpose. Any other is only offered. */
function fits({ kind, check: rolled }: RollKind, { chase: stored, runner, check }: Use): boolean {
  const chase = chaseOf(stored.timeline);
  const lookups = lookupsFor(stored);
  if (!check || !adapterFor(chase.dice.profile)) return false;
  const asked = check.slot !== "against" && "check" in check.action && check.action.check;
  if (asked) return asked === rolled;
  const [ask] = rollsOf(chase, { do: "answer", id: check.id }, { lookups });
  const uses =
    kind === "attack" ? [kind] : lookups.sheet(runner, chase.dice)?.checks.find(({ id }) => id === rolled)?.uses;
  return uses?.some((use) => use === ask?.purpose) ?? false;
}

function replacesSystemRoll({ chase, runner }: Use): boolean {
  const old = findAmendable(chase.timeline, runner.id)?.outcome.message;
  // A system that rerolls takes the first message away.
  return old !== undefined && !game.messages.has(old);
}

/** Runs on the roller's own client. Gives true when it has a roll to offer, which the window must then show. */
export function captureRoll(message: Message): boolean {
  const kind = message.isAuthor && rollOf(message) ? currentAdapter()?.classify?.(message) : undefined;
  if (!message.isAuthor || kind?.kind === "other") return false;
  const isTheirs = ({ runner }: Use): boolean => speaksFor(message, runner) === true;
  // A GM owns every runner, but only an NPC's rolls are the GM's own.
  const open = usesOf(message, "answer").filter(
    ({ chase, runner }) => (!game.user.isGM || isNpc(runner, lookupsFor(chase))) && !isSystemRolling(runner.id),
  );
  const theirs = open.filter(isTheirs);
  const sure = kind?.reroll
    ? usesOf(message, "reroll").filter(isTheirs).find(replacesSystemRoll)
    : kind && theirs.find((use) => fits(kind, use));
  // A plain /r speaks for whichever token happens to be selected.
  const offered =
    theirs.length > 0 ? theirs : open.filter(({ runner }) => !kind || speaksFor(message, runner) === null);
  // A refusal here means that the user's other tab was quicker, or that the check has closed.
  if (sure) void send(sure.chase.id, sure.command);
  else for (const { chase, check } of offered) offers.set(`${chase.id}.${check?.id ?? ""}`, message.id);
  return !sure && offered.length > 0;
}
