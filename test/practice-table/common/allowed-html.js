// The HTML that survives in stored text and in cleaned strings. Foundry's custom elements and iframes are left out.
const words = (text) => text.trim().split(/\s+/);

export const ALLOWED_TAGS = words(`
  a abbr address area article aside audio b blockquote br button caption cite code col colgroup datalist dd del details
  dfn div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend
  li main map mark menu meter nav ol optgroup option output p picture pre progress q rp rt ruby s samp section select
  small source span strong sub summary sup table tbody td textarea tfoot th thead time tr track u ul var video`);

export const ALLOWED_ATTRIBUTES = Object.fromEntries(
  Object.entries({
    "*": `aria-* autocapitalize autocorrect autofocus class contenteditable data-* dir draggable hidden id inert is lang
      popover role spellcheck style tabindex title translate`,
    a: "href name rel target",
    audio: "autoplay controls loop muted src",
    blockquote: "cite",
    button: "disabled name type value",
    col: "span",
    colgroup: "span",
    details: "open",
    fieldset: "disabled",
    form: "name",
    img: "alt height sizes src srcset usemap width",
    input: "alt checked disabled height list max min name placeholder readonly required size src step type value width",
    label: "for",
    li: "value",
    meter: "high low max min optimum value",
    ol: "reversed start type",
    optgroup: "disabled label",
    option: "disabled label selected value",
    output: "for form name",
    progress: "max value",
    select: "disabled multiple name required size",
    source: "media sizes src srcset type",
    table: "border",
    td: "colspan headers rowspan",
    textarea: "cols disabled name readonly required rows wrap",
    th: "abbr colspan headers rowspan scope sorted",
    time: "datetime",
    video: "autoplay controls height loop muted poster src width",
  }).map(([tag, names]) => [tag, words(names)]),
);

export const ALLOWED_SCHEMES = ["http", "https", "data", "mailto"];
