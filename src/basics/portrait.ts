const VIDEO = /\.(webm|mp4|m4v|ogv)$/i;
const WILDCARD = /[*?]|\{.*\}/;

/** A picture's address, unless it is a video's or a pattern that stands for several, which an image cannot show. */
export function portrait(source: string | null | undefined): string | undefined {
  if (!source) return undefined;
  // A question mark is a wildcard before the file's ending, and begins a query after it.
  const [file = source] = /^.*?\.\w{3,4}(?=$|[?#])/.exec(source) ?? [];
  return VIDEO.test(file) || WILDCARD.test(file) ? undefined : source;
}
