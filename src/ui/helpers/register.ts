import { say, type Voice } from "../../foundry/i18n";
import type { SIDES } from "../../rules/fields";
import type { Key, Part, Phrase } from "../../rules/phrase";
import type { Choice, Form, Values } from "../form";

// Templates hold the layout, the words and the icons, and declare their own buttons and fields through helpers.
// docs/architecture.md lists the helpers' options.

/** The module's own. Any package can replace a helper of Foundry's, or hide a template's data behind a new one. */
export const handlebars = Handlebars.create();

/** What a button does. `never` lets each action name the argument that its own templates give it. */
export type Action = (argument: never, values: () => Values, requestId: string) => unknown;

export interface Button {
  /** The name of one of the window's actions, and what it is given. `send` and `ask` are short for both. */
  run: string;
  with?: unknown;
  /** Why it cannot be used now. */
  blocked?: string;
  isSwitch: boolean;
}

/** What every window's template is rendered with, besides its own data. */
export interface Root {
  voice?: Voice;
  form: Form;
  buttons: Map<string, Button>;
  /** Makes the ids of fields unique in the page. */
  prefix: string;
  sides: typeof SIDES;
  /** Why no command can be sent now. */
  noGm?: string;
}

interface Options<Hash> {
  hash: Hash;
  data: { root: Root; choices?: (Record<string, unknown> & Choice)[] };
  fn?: (context: unknown, options: object) => string;
}

/** `text` and `help` stand in for a label's key and a `hint` key. Any other option fills a blank in those. */
type Worded = Record<string, Part> & { text?: string; hint?: Key; help?: string };

/** Options that hold objects, and are no blanks. */
const OPTIONS = ["send", "with", "odds", "empty"];

/** Handlebars passes its options last, after however many arguments the template gave. */
export function register<Hash>(
  name: string,
  helper: (given: never[], options: Options<Hash & Worded>, context: unknown) => unknown,
): void {
  handlebars.registerHelper(`chase${name}`, function (this: unknown, ...given: unknown[]) {
    const options = given.pop() as Options<Hash & Worded>;
    return helper(given as never[], options, this);
  });
}

/** The keys in templates are checked by `npm run lint`, where the compiler cannot see them. */
export function word(key: string | undefined, { hash, data }: Options<Worded>): string {
  const blanks = Object.entries<unknown>(hash).filter(
    ([name, value]) => !OPTIONS.includes(name) && typeof value !== "boolean",
  );
  const phrase = {
    key,
    data: Object.fromEntries(blanks.map(([name, value]) => [name, value ?? ""])),
    ...("count" in hash && { count: hash.count }),
  } as Phrase;
  return key ? say(phrase, data.root.voice) : "";
}
