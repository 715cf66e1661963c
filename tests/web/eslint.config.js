// Paths are from the project's root, where scripts/lint-web runs this.

import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 300],
      "no-restricted-properties": ["error", ...MARKUP_SINKS.map((property) => ({ property }))],
    },
  },
  { files: ["src/adapters/web/**"], languageOptions: { globals: globals.browser } },
  // Tests also hold functions that run in the page.
  {
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
