import { piecesIn, type Piece, type Pieces } from "./layout";

/** Those of the GM's tools come with them. */
const SOURCES = import.meta.glob<string>(["./**/*.hbs", "!./{archive,profiles,routes,setup}/*.hbs"], {
  base: "../../../templates",
  query: "?raw",
  import: "default",
  eager: true,
});

/** The module's own, since any package can replace a helper in Foundry's. */
const handlebars = Handlebars.create();

handlebars.registerHelper({
  chaseShow: (some: Pieces) => new Handlebars.SafeString(renderHtml(some)),
  // In chat and in a journal, Foundry turns `[[1d6]]` and `@UUID[…]` into live things wherever one text node holds them.
  chaseText: (text: string) =>
    new Handlebars.SafeString(Handlebars.escapeExpression(text).replaceAll("[", "<span>[</span>")),
});

const templates = new Map<string, HandlebarsTemplateDelegate<object>>();

/** Takes their sources by their paths under `templates`. Each is compiled when it is first used. */
export function addTemplates(sources: Record<string, string>): void {
  for (const [path, source] of Object.entries(sources))
    templates.set(path.slice("./".length, -".hbs".length), handlebars.compile(source));
}

addTemplates(SOURCES);

function renderPiece({ template: name, data }: Piece): string {
  const template = templates.get(name);
  if (!template) throw new Error(`There is no template "${name}".`);
  return template(data);
}

export function renderHtml(some: Pieces): string {
  return piecesIn(some).map(renderPiece).join("");
}
