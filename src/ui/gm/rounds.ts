import { other } from "../../basics/fields";
import { nextNpcMove } from "../../engine/deciding/npc";
import type { RoundRules, RoundState } from "../../engine/rules/rounds";
import { playNpcs } from "../../foundry/transport/autoplay";
import type { ButtonLooks } from "../parts/controls";
import type { Pieces } from "../parts/layout";
import type { GmTracker } from "../tracker/tracker";
import { overrideButton } from "./override";

// The GM's buttons that move any chase in rounds along.

interface RoundButtons<State extends RoundState> extends Pick<RoundRules<State, never>, "yetToAct"> {
  /** What each button does in this procedure. */
  wordsFor: (button: "playNpcs" | "endTurn" | "endRound") => ButtonLooks;
  /** Those besides who would lose something if the round ended now. Where nobody ever can, the last turn ends with its round. */
  alsoWait?: { id: string }[];
}

export function roundButtons<State extends RoundState>(
  tracker: GmTracker & { chase: State },
  { yetToAct, wordsFor, alsoWait }: RoundButtons<State>,
): Pieces {
  const { chase, id } = tracker;
  const { turn, first } = chase;
  const upNow = turn ? yetToAct(chase, turn) : [];
  const upNext = turn && turn === first ? yetToAct(chase, other(turn)) : [];
  // Those that come and go stand first, so that End round never moves under the pointer.
  return [
    nextNpcMove(tracker) &&
      tracker.button({ ...wordsFor("playNpcs"), icon: "robot", primary: true, press: () => playNpcs(id) }),
    turn &&
      (turn === first || !!alsoWait) &&
      overrideButton(tracker, { ...wordsFor("endTurn"), icon: "forward-step" }, { do: "endTurn" }, upNow),
    overrideButton(tracker, { ...wordsFor("endRound"), icon: "forward-fast", primary: !turn }, { do: "endRound" }, [
      ...(alsoWait ?? []),
      ...upNow,
      ...upNext,
    ]),
  ];
}
