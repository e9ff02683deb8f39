import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
    js.configs.recommended,
    {
        // What both browsers and Node have, since the module's loader runs in either.
        languageOptions: {globals: globals['shared-node-browser']},
        rules: {'eqeqeq': 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error'},
    },
    {files: ['apps/node/**', 'tests/**', 'bench/**', 'web/tests/**'], languageOptions: {globals: globals.nodeBuiltin}},
    {files: ['bench/**', 'web/tests/**'], languageOptions: {globals: globals.browser}},
    {files: ['**/*.ts'], extends: [typescript.configs.recommended]},
    {
        files: ['web/src/**/*.ts'],
        extends: [typescript.configs.recommendedTypeChecked],
        languageOptions: {parserOptions: {projectService: true}},
    },
);
