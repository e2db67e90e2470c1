// The common forms of pf2e's markup, and its way of keeping words from players.
import { TextEditor } from "../../client/applications/text-editor.js";
import { element, icon, parseHTML } from "../../client/html.js";
import { CONFIG, game } from "../../client/state.js";

const titled = (slug) => slug.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** Parameters are written as `key:value` between bars, and the first may leave out its key. */
function parametersOf(written) {
  const pairs = written.split("|").map((part, index) => (index || part.includes(":") ? part : `type:${part}`));
  return Object.fromEntries(pairs.map((pair) => pair.split(":")));
}

const INLINE = {
  Check(written, label) {
    const { type, dc, showDC = "gm", ...others } = parametersOf(written);
    const difficulty = dc && element("span", { "data-visibility": showDC }, `DC ${dc}`);
    const name = label ?? `${"basic" in others ? "Basic " : ""}${titled(type)}`;
    return element("a", { class: "inline-check" }, icon("fa-solid fa-dice-d20"), difficulty, dc && " ", name);
  },
  Damage(written, label) {
    const [formula] = written.split("|");
    return element("a", { class: "inline-roll roll" }, label ?? formula.replace(/\[(.*?)\]/g, " $1"));
  },
  Template(written, label) {
    const { type, distance } = parametersOf(written);
    return element("span", { "data-pf2-effect-area": type }, label ?? `${distance}-foot ${titled(type)}`);
  },
};

/** A GM is given an action's DC with no mark to say that players would not be. */
function action({ groups: { slug, options, label } }) {
  const dc = game.user.isGM && /\bdc=(\d+)/.exec(options)?.[1];
  const difficulty = dc ? [" (", element("span", { "data-visibility": "all" }, `DC ${dc}`), ")"] : [];
  return element("span", { "data-pf2-action": slug }, label ?? [titled(slug), ...difficulty]);
}

/** What is hidden depends on who is reading, and not on the option `secrets`. */
class TextEditorPF2e extends TextEditor {
  static async enrichHTML(content, options) {
    const template = parseHTML(await super.enrichHTML(content, { secrets: game.user.isGM, ...options }));
    for (const marked of template.content.querySelectorAll("[data-visibility]")) {
      const { visibility } = marked.dataset;
      if (visibility === "none" || (visibility !== "all" && !game.user.isGM)) marked.remove();
    }
    return template.innerHTML;
  }
}

export function installEnrichers() {
  CONFIG.ux.TextEditor = TextEditorPF2e;
  CONFIG.TextEditor.enrichers.push(
    {
      pattern: /@(Check|Damage|Template)\[((?:[^[\]]|\[[^\]]*\])+)\](?:\{([^}]+)\})?/g,
      enricher: ([, kind, written, label]) => INLINE[kind](written, label),
    },
    { pattern: /\[\[\/act (?<slug>[\w-]+)(?<options>[^\]]*)\]\](?:\{(?<label>[^}]+)\})?/g, enricher: action },
  );
}
