/** The templates that only the GM's tools use, which `parts/render.ts` leaves out. */
export const GM_TEMPLATES = import.meta.glob<string>("./{archive,profiles,routes,setup}/*.hbs", {
  base: "../../../templates",
  query: "?raw",
  import: "default",
  eager: true,
});
