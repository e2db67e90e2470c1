// `npm run typecheck` fails if the compiler lets any of these slips through. Each follows a line that is right.
import * as v from "valibot";
import { byTheirRunner, commandSchema, defineCommand } from "../../src/engine/rules/command";
import type { ClockDraft } from "../../src/procedures/clock/rules/chase";
import type { ClockCommand } from "../../src/procedures/clock/rules/commands";
import type { ClockTracker } from "../../src/procedures/clock/ui/turn";
import { notice } from "../../src/ui/parts/notice";
import type { PromptControls, Tracker } from "../../src/ui/tracker/tracker";

const label = "";

export function inSharedPresenter(tracker: Tracker): void {
  tracker.button({ label, send: { do: "out", runner: "fox" } });
  // @ts-expect-error -- a mistyped command
  tracker.button({ label, send: { do: "ot", runner: "fox" } });
  // @ts-expect-error -- a mistyped field
  tracker.button({ label, send: { do: "undo", stpe: "a" } });
  // @ts-expect-error -- a field that is missing
  tracker.button({ label, send: { do: "out" } });
  // @ts-expect-error -- a procedure's command
  tracker.button({ label, send: { do: "stall", runner: "fox" } });

  tracker.button({ label, press: () => tracker.change({ menu: undefined }) });
  // @ts-expect-error -- a mistyped action
  tracker.button({ label, press: () => tracker.chnage({ menu: undefined }) });
  // @ts-expect-error -- a button that does nothing
  tracker.button({ label });

  notice({ icon: "dice", text: tracker.t("flow.undo") });
  // @ts-expect-error -- a mistyped field of a template's data
  notice({ icon: "dice", text: "", quoet: "" });
  // @ts-expect-error -- a mistyped key
  tracker.t("flow.unod");
}

export function inProcedurePresenter(tracker: ClockTracker, prompt: PromptControls<ClockCommand>): void {
  const [number, text] = [prompt.form.number("clock", label), prompt.form.text("clock", label)];
  void prompt.submit({ do: "adjust", clock: number.read() });
  // @ts-expect-error -- a form's field of the wrong kind
  void prompt.submit({ do: "adjust", clock: text.read() });
  // @ts-expect-error -- a mistyped field in a command that a form fills in
  void prompt.submit({ do: "adjust", clock: number.read(), scroe: {} });
  // @ts-expect-error -- a mistyped choice
  tracker.button({ label, send: { do: "shakeUp", how: "riskey" } });
  // @ts-expect-error -- another procedure's command
  tracker.button({ label, send: { do: "pressOn", runner: "fox" } });
}

export function inDeclaration(draft: ClockDraft): void {
  const schema = commandSchema("shout", { by: v.string() }, { text: v.string() });
  defineCommand({ schema, players: byTheirRunner("text"), decide: () => draft.add({ is: "tiesSettled" }) });
  // @ts-expect-error -- players are granted a field that the command lacks
  defineCommand({ schema, players: byTheirRunner("txet"), decide: () => undefined });
  // @ts-expect-error -- a mistyped fact
  draft.add({ is: "tiesSetled" });
}
