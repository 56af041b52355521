// Checks the style sheets against `.browserslistrc`, by MDN's compatibility data.
import postcss from "postcss";

/** Cosmetic features that an older browser drops without harm, by their names in that data. */
const HARMLESS = [
  "at-rules.media.forced-colors", // A browser without the query has no such mode.
  "properties.forced-color-adjust", // Likewise.
  "at-rules.property", // Variables give the same lengths without it, only more slowly.
  "at-rules.property.syntax",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "properties.-webkit-touch-callout", // Only iPhones and iPads have that menu.
  "at-rules.page", // Paper gets the browser's own margins.
  "properties.-webkit-tap-highlight-color", // Only the browsers that flash a tap know it.
  "properties.text-size-adjust", // Only the browsers that inflate text know it.
  "properties.text-wrap", // Lines break less evenly.
  "properties.color-scheme.only_light", // It only opts out of a forced dark mode.
  "properties.align-content.flex_context.start_end", // Reported for grids too, where it works.
];

/** What stands inside `@supports` reaches only the browsers that know it. */
const withoutSupports = {
  parse(css, options) {
    const root = postcss.parse(css, options);
    root.walkAtRules("supports", (block) => void block.remove());
    return root;
  },
  stringify: postcss.stringify,
};

export default {
  customSyntax: withoutSupports,
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // Too new as well, but the plugin does not look for them.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "function-disallowed-list": ["light-dark"],
    "declaration-property-value-disallowed-list": {
      "/^grid/": [/\bsubgrid\b/],
      "/^overflow/": [/\bclip\b/],
    },
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "keyframes", "layer"] }],
  },
};
