import * as v from "valibot";
import { best } from "../../basics/fields";
import { flagsOf, MODULE_ID } from "../module";
import { isCurrent } from "./connection";

// One GM tab writes. A tab claims the job on its own User, with a higher term than any other claim.

const Claim = v.object({ tab: v.string(), term: v.number() });
let ownTab: string | undefined;
/** GMs who have said that they are here. Foundry does not tell a tab who arrived while its connection was down. */
export const heardFrom = new Set<string>();

export function thisTab(): string {
  return (ownTab ??= foundry.utils.randomID());
}

function claimsOf(users: User.Stored[]): v.InferOutput<typeof Claim>[] {
  const byId = users.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return byId.map((user) => flagsOf(user).writer).filter((claim) => v.is(Claim, claim));
}

function connectedGms(): User.Stored[] {
  return game.users.filter(({ id, isGM, active }) => isGM && (active || heardFrom.has(id)));
}

export function isGmConnected(): boolean {
  return connectedGms().length > 0;
}

export function writerTab(): string | null {
  return best(claimsOf(connectedGms()), ({ term }) => term)?.tab ?? null;
}

/** The job is with one of this user's tabs, or with nobody. */
export function isWritingUser(): boolean {
  const tab = writerTab();
  return tab === null || claimsOf([game.user]).some((claim) => claim.tab === tab);
}

export function isWriter(): boolean {
  return game.user.isGM && isCurrent() && writerTab() === thisTab();
}

/** A claim that fails is made again when a request goes unanswered. */
export function claimWriting(): void {
  if (!game.user.isGM || !isCurrent()) return;
  const term = Math.max(0, ...claimsOf(game.users.filter(({ isGM }) => isGM)).map((claim) => claim.term)) + 1;
  game.user.setFlag(MODULE_ID, "writer", { tab: thisTab(), term }).catch(() => undefined);
}
