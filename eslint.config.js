import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {
        // What both browsers and Node have, since the module's loader runs in either.
        languageOptions: {globals: globals['shared-node-browser']},
        rules: {'eqeqeq': 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error'},
    },
    {files: ['tests/**'], languageOptions: {globals: globals.nodeBuiltin}},
];
