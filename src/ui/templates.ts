import { templatePath } from "../foundry/module";

const PARTIALS = ["control", "notice", "field", "line", "dial", "runner", "clock-board", "track", "bar", "ending"];
let loading: Promise<unknown> | undefined;

/** Foundry turns `[[1d6]]` and `@UUID[…]` into live things wherever one text node holds them. */
function inertText(text: unknown): Handlebars.SafeString {
  return new Handlebars.SafeString(Handlebars.escapeExpression(String(text)).replaceAll("[", "<span>[</span>"));
}

export async function loadPartials(): Promise<void> {
  if (!loading) Handlebars.registerHelper("chaseTrackerText", inertText);
  const paths = Object.fromEntries(PARTIALS.map((name) => [`chase-tracker-${name}`, templatePath(`partials/${name}`)]));
  await (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function renderHtml(name: string, data: object): Promise<string> {
  await loadPartials();
  return await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...data });
}
