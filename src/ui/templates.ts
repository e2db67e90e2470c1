import { templatePath } from "../foundry/module";
import { registerInputs } from "./helpers/inputs";
import { registerWording } from "./helpers/wording";

const PARTIALS = `
  afterthoughts bars button chart clock-board clock-setup dial distance-setup edge ending field flow header
  line lineup notices pacing rolling runner second-thoughts shelved style table-buttons tactic terrain toll toll-row track`;

let loading: Promise<unknown> | undefined;

export async function loadPartials(): Promise<void> {
  if (!loading) for (const registerHelpers of [registerWording, registerInputs]) registerHelpers();
  const paths = Object.fromEntries(
    PARTIALS.trim()
      .split(/\s+/)
      .map((name) => [`chase-tracker-${name}`, templatePath(`partials/${name}`)]),
  );
  await (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function renderHtml(name: string, data: object): Promise<string> {
  await loadPartials();
  return await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...data });
}
