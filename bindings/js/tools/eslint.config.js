import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bindings/js/dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { languageOptions: { globals: globals["shared-node-browser"] } },
  {
    ignores: ["bindings/js/lib/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
