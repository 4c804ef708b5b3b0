import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import { layersRule } from './build/eslint-layers.mjs'

const testFiles = ['**/*.test.ts', '**/*.testing.ts', 'tests/**']
const sourceFiles = ['{main,preload,renderer,test-plans}/**/*.{ts,vue}']
const restrictImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const platformModules = { regex: '^(node:|electron)', message: 'Only main may use Node and Electron.' }

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser }, parserOptions: { parser: ts.parser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['**/*.ts', '**/*.vue'],
    languageOptions: {
      parserOptions: { project: 'build/tsconfig.eslint.json', extraFileExtensions: ['.vue'] },
    },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: sourceFiles,
    ignores: testFiles,
    plugins: { storeproof: { rules: { layers: layersRule } } },
    rules: { 'storeproof/layers': 'error', '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: sourceFiles,
    ignores: [...testFiles, '**/*messages.ts', 'renderer/locales/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.name="defineMessage"] :matches(Literal[value=/[가-힣]/], TemplateElement[value.raw=/[가-힣]/])',
          message: "Define the message in the directory's messages.ts, or in renderer/locales.",
        },
      ],
    },
  },
  {
    files: ['test-plans/**/*.ts'],
    ignores: testFiles,
    rules: {
      ...restrictImports(platformModules, { regex: '^(vue|pinia|dexie)$' }),
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer', 'require'],
    },
  },
  {
    files: ['renderer/**/*.{ts,vue}'],
    ignores: testFiles,
    rules: restrictImports(platformModules, { regex: '^(\\.\\./)+main/', allowTypeImports: true }),
  },
  {
    files: ['main/{platform,files,simulator,workspace,cli}/**/*.ts'],
    rules: restrictImports({ regex: '^electron$', message: 'This directory also runs in plain Node and in workers.' }),
  },
)
