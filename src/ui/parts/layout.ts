import type { Side } from "../../basics/fields";

// A presenter gives plain data, in pieces that each name the template which lays them out.

export interface Piece<Data extends object = object> {
  template: string;
  data: Data;
}

/** Any number of pieces. Whatever is absent or false is left out. */
export type Pieces = Piece | false | null | undefined | readonly Pieces[];

/** `template` is a path under `templates`, without its ending. Lint checks that template against `Data`. */
export function layout<Data extends object>(template: string): (data: Data) => Piece<Data> {
  return (data) => ({ template, data });
}

export function piecesIn(some: Pieces): Piece[] {
  if (!some) return [];
  return "template" in some ? [some] : some.flatMap(piecesIn);
}

/** Those of the texts that apply. */
export function textsIn(...texts: (string | false | null | undefined)[]): string[] {
  return texts.flatMap((text) => text || []);
}

/** The names that apply, as an element's `class`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** The class that gives the viewer's side the friendly colour, and the other side the hostile one. */
export function coloursFor(side: Side): string {
  return `ct-for-${side}`;
}
