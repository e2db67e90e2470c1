import { beforeEach, expect } from "vitest";
import { createApi } from "../../../src/foundry/api";
import { cardStatesOf } from "../../../src/foundry/chat/card-state";
import { setCardRenderer } from "../../../src/foundry/chat/card-writes";
import { loadGmToolsWith } from "../../../src/foundry/gm-tools";
import { getChase } from "../../../src/foundry/storage/store";
import { drawObstacle, obstacleOfRow } from "../../../src/foundry/tables/draw";
import { rowsOf } from "../../../src/foundry/tables/row-text";
import { startChase } from "../../../src/foundry/transport/start";
import { PROCEDURES } from "../../../src/procedures";
import { SETUPS } from "../../../src/procedures/setups";
import { renderCard } from "../../../src/ui/chat/shown-card";
import { installProcedures } from "../../../src/ui/procedure-ui";
import { GM_TEMPLATES } from "../../../src/ui/gm/templates";
import { GM_DIALOGS } from "../../../src/ui/gm/dialog-list";
import { addTemplates } from "../../../src/ui/parts/render";
import { installSetups } from "../../../src/ui/setup/procedure-setup";
import { mismatches } from "../../fixtures/scenario-matcher.js";
import { wordsOf } from "./gestures.js";
import { parse, Seat } from "./seat.js";

export * from "./gestures.js";

export const PREY_FIRST = [6, 1];
export const HUNTERS_FIRST = [1, 6];

installProcedures(PROCEDURES);
installSetups(SETUPS);
addTemplates(GM_TEMPLATES);
// The windows among the GM's tools need a browser.
loadGmToolsWith(async () => ({
  dialogs: GM_DIALOGS,
  startChase,
  drawObstacle,
  rowsOf,
  obstacleOfRow,
}));
setCardRenderer(renderCard);
const api = createApi(() => {});

/** The seats `gm`, `player` and `other`. Each test begins with seeded dice, and no chase, table or message. */
export function sitDown() {
  const at = {
    /** Starts a chase through the API, with the GM's first dice fixed. */
    async start(input, dice = []) {
      at.gm.fixDice(dice);
      at.id = (await at.gm.acting(() => api.start(input))).id;
    },

    /** Opens the set-up. It counts as the GM's prompt. */
    setUp: (sides) => at.gm.setUp(sides, async (id) => (at.id = id)),

    send: (seat, command) => seat.acting(() => api.get(at.id).send(command)),

    odds: (seat, command) => seat.acting(() => api.get(at.id).odds(command)),

    /** The GM sends commands that must be accepted. */
    async order(...commands) {
      for (const command of commands) expect(await at.send(at.gm, command), command.do).toEqual({ ok: true });
    },

    view(seat = at.gm) {
      game.user = seat.user;
      return api.get(at.id).view();
    },

    /** The view has these fields, written as in a scenario. */
    has: (fields, seat) => expect(mismatches(at.view(seat), fields)).toEqual([]),

    /** The public card of every step, as it would stand in chat now. */
    get cards() {
      const chase = getChase(at.id);
      const { stepsOf } = cardStatesOf(chase);
      return [...chase.reader.steps.keys()].map((entry) => parse(renderCard(chase, stepsOf([entry])) ?? ""));
    },

    /** The words of the newest card that holds these, without the figures that its first lines repeat. */ card(text) {
      const all = at.cards.map((card) => {
        for (const gist of card.querySelectorAll(".ct-gist")) gist.remove();
        return wordsOf(card);
      });
      return all.findLast((words) => words.includes(text)) ?? expect.unreachable(`No card says "${text}": ${all}`);
    },
  };
  beforeEach(async () => {
    const [scene] = game.scenes;
    scene.flags = {};
    game.tables.length = game.messages.length = 0;
    await scene.update({});
    [at.gm, at.player, at.other] = game.users.map(({ name }) => new Seat(name, () => at.id));
    game.writer = at.gm;
  });
  return at;
}
