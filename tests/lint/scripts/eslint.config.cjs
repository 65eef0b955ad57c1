// NODE_PATH leads to these two, since the lint keeps them under build/.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    js.configs.recommended,
    { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
    { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
    { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
];
