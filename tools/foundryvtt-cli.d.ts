// The Foundry CLI ships no typings.
declare module "@foundryvtt/foundryvtt-cli" {
  export interface CompileOptions<Entry> {
    /** Changes each source document, in place, before it is packed. */
    transformEntry?: (entry: Entry) => void;
  }
  export function compilePack<Entry>(
    source: string,
    destination: string,
    options?: CompileOptions<Entry>,
  ): Promise<void>;
}
