import { escapeHTML } from "../../common/utils.js";
import { modeIn, MODE_KEY } from "../modes.js";
import { Roll } from "../roll.js";
import { documentClasses, game, ui } from "../state.js";
import { defineDocument, Document } from "./document.js";
import { fromUuid } from "./uuid.js";

const DEEPEST = 5;
const MOST_TRIES = 10000;

export class RollTable extends Document {
  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  /** A roll that is passed in lends only its formula: it is rolled afresh until it lands on a result. */
  async roll({ roll: given, recursive = true, _depth = 0 } = {}) {
    if (_depth > DEEPEST) throw new Error(`Maximum recursion depth exceeded when drawing from RollTable ${this.id}`);
    if (!this.formula) await this.normalize();
    let roll = given ?? new Roll(this.formula);
    const lowest = (await roll.reroll({ minimize: true })).total;
    const highest = (await roll.reroll({ maximize: true })).total;
    const reachable = this.results.some(({ drawn, range }) => !drawn && range[0] <= highest && range[1] >= lowest);
    let results = [];
    for (let tries = 0; reachable && !results.length && tries < MOST_TRIES; tries++) {
      roll = await roll.reroll();
      results = this.getResultsForRoll(roll.total);
    }
    if (!results.length) ui.notifications.warn("There are no available results which can be drawn from this table.");
    if (!recursive) return { roll, results };
    const followed = [];
    for (const result of results) {
      const inner = result.type === "document" ? await fromUuid(result.documentUuid) : null;
      followed.push(...(inner instanceof RollTable ? (await inner.roll({ _depth: _depth + 1 })).results : [result]));
    }
    return { roll, results: followed };
  }

  async draw({ roll, recursive, results = [], displayChat = true, ...options } = {}) {
    const mode = modeIn(options);
    const drawn = results.length ? { roll, results } : await this.roll({ roll, recursive });
    if (!drawn.results.length) return drawn;
    if (!this.replacement && !this.pack) {
      const marks = drawn.results
        .filter((result) => result.parent === this)
        .map(({ id }) => ({ _id: id, drawn: true }));
      await this.updateEmbeddedDocuments("TableResult", marks);
    }
    if (displayChat) await this.#post(drawn, mode ?? game.settings.get("core", MODE_KEY));
    return drawn;
  }

  async #post({ roll, results }, mode) {
    const rows = results.map((result) => `<li><strong>${escapeHTML(result.name)}</strong> ${result.description}</li>`);
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const data = {
      flavor: `Draws from ${escapeHTML(this.name)}`,
      content: `<div class="table-draw">${dice}<ul class="table-results">${rows.join("")}</ul></div>`,
      rolls: roll ? [roll] : [],
      flags: { core: { RollTable: this.id } },
    };
    await documentClasses.ChatMessage.create(data, { [MODE_KEY]: mode });
  }

  async normalize() {
    let total = 0;
    const results = this.results.map(({ id, weight }) => ({ _id: id, range: [total + 1, (total += weight)] }));
    return this.update({ results, formula: `1d${total}` });
  }

  async resetResults() {
    const marks = this.results.map(({ id }) => ({ _id: id, drawn: false }));
    return this.updateEmbeddedDocuments("TableResult", marks);
  }
}

export class TableResult extends Document {}

defineDocument("RollTable", RollTable);
defineDocument("TableResult", TableResult);
