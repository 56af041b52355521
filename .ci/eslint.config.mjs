// Checks the scripts against `.browserslistrc`, by MDN's compatibility data. Biome does the rest.
import { createRequire } from "node:module";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Names that the scripts use with a fallback, or for something of their own. */
const HARMLESS = [
  "share", // Without it, the link is copied.
  "canShare", // Without it, a file is downloaded.
];

const rank = (version) => {
  const [major, minor = 0] = version.match(/\d+/g).map(Number);
  return major * 100 + minor;
};

const oldest = new Map();
for (const target of browserslist()) {
  const [browser, version] = target.replace("ios_saf", "safari_ios").split(" ");
  oldest.set(browser, Math.min(rank(version), oldest.get(browser) ?? Infinity));
}

const isStandard = ({ status }) => status.standard_track && !status.experimental;
const isEverywhere = ({ support }) =>
  [...oldest].every(([browser, version]) =>
    [support[browser] ?? []]
      .flat()
      .filter((entry) => entry.version_added && !entry.flags)
      .filter((entry) => !entry.prefix && !entry.alternative_name)
      .some((entry) => /\d/.test(entry.version_added) && rank(entry.version_added) <= version),
  );

// The plugin knows globals, but cannot tell what `list` is in `list.findLast()`. So a member is
// also refused by its name alone, if that is too new on an everyday object and old on none.
const EVERYDAY = new RegExp(
  `^(${[
    "Array|ArrayBuffer|Date|Map|Object|Promise|RegExp|Set|String|TypedArray|WeakMap",
    "Document|DocumentFragment|(HTML|SVG).*Element|Element|Node|NodeList|Navigator|Window",
    "(|Input|Keyboard|Mouse|Pointer|Submit|UI)Event|EventTarget|Animation|(|Base)AudioContext",
    "AbortSignal|Blob|Crypto|FormData|Headers|Response|URL|URLSearchParams",
  ].join("|")})$`,
);
const message = "A browser in .browserslistrc lacks it.";
const statics = [];
const [old, recent] = [new Set(), new Set()];
for (const [object, members] of Object.entries({ ...data.api, ...data.javascript.builtins })) {
  for (const [name, { __compat }] of Object.entries(members)) {
    if (!__compat) continue;
    const property = name.replace(/_static$/, "");
    if (isEverywhere(__compat)) old.add(property);
    else if (property !== name || object === "Math") statics.push({ object, property, message });
    else if (EVERYDAY.test(object) && isStandard(__compat)) recent.add(property);
  }
}
const members = [...recent]
  .filter((property) => !old.has(property) && !HARMLESS.includes(property))
  .map((property) => ({ property, message }));

export default [
  {
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...statics, ...members],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "It is in ES2022, but needs Safari 16.4." },
      ],
    },
  },
];
