import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/test/**', 'apps/e2e/**'];

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'test-results', 'playwright-report', '.cache']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    // The rules that need types, and React's, are in .oxlintrc.jsonc.
    extends: [tseslint.configs.strict],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'TSEnumDeclaration', message: 'Use a union of literals.' },
        { selector: 'ObjectExpression > SpreadElement > ObjectExpression', message: 'Write the fields themselves.' },
        { selector: 'ArrayExpression > SpreadElement > ArrayExpression', message: 'Write the items themselves.' },
        {
          selector: 'ClassDeclaration[superClass.name="Command"]',
          message: 'A command is the input of a declared call: extend commandFor(call).',
        },
      ],
      // Nest modules are classes with nothing but a decorator.
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  { files: ['apps/web/src/**'], languageOptions: { globals: globals.browser } },
  { files: TESTS, languageOptions: { globals: { ...globals.jest, ...globals.browser } } },
);
