import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Marked } from "marked";
import { CORE_VERSION } from "./schema";

/** The Markdown pages that also ship as journal entries, by the entry's id. */
export const GUIDES = {
  chaseGuideGm0000: "docs/gm-guide.md",
  chaseGuidePlayer: "docs/player-guide.md",
  chaseGuideRoutes: "docs/routes.md",
  chaseGuideOwn000: "docs/own-game.md",
  chaseGuideRef000: "docs/reference.md",
  chasePlayerDe000: "docs/player-guide.de.md",
  chasePlayerEs000: "docs/player-guide.es.md",
  chasePlayerFr000: "docs/player-guide.fr.md",
  chasePlayerPtBr0: "docs/player-guide.pt-BR.md",
};
const HTML_FORMAT = 1;
const INHERIT_OWNERSHIP = -1;

// The release holds neither the pictures nor the other pages, so only links to the web stay links.
const markdown = new Marked({
  renderer: {
    image: () => "",
    link({ href, tokens }): string | false {
      return href.startsWith("https://") ? false : this.parser.parseInline(tokens);
    },
  },
});

/** The first heading names the entry, and each heading below it begins a page. */
function journalOf(id: string, text: string): object {
  const _stats = { coreVersion: CORE_VERSION };
  const sections = text
    .split(/^##? /m)
    .slice(1)
    .map((section) => {
      const [name = "", ...body] = section.split(/\r?\n/);
      return { name, content: markdown.parse(body.join("\n"), { async: false }) };
    });
  const pages = sections.map(({ name, content }, index) => {
    const pageId = `page${String(index).padStart(12, "0")}`;
    const look = {
      title: { show: true, level: 1 },
      sort: (index + 1) * 100_000,
      ownership: { default: INHERIT_OWNERSHIP },
    };
    return {
      _id: pageId,
      _key: `!journal.pages!${id}.${pageId}`,
      name,
      type: "text",
      text: { format: HTML_FORMAT, content },
      ...look,
      _stats,
    };
  });
  return { _id: id, _key: `!journal!${id}`, name: sections[0]?.name, pages, _stats };
}

export function writeGuideSources(root: string, folder: string): void {
  for (const [id, file] of Object.entries(GUIDES)) {
    writeFileSync(
      path.join(folder, `${id}.json`),
      JSON.stringify(journalOf(id, readFileSync(path.join(root, file), "utf8"))),
    );
  }
}
