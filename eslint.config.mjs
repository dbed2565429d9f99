// A page joins its scripts into one, so each script may use what the others declare at their top level.
import {readdirSync, readFileSync} from 'node:fs';
import {dirname} from 'node:path';
import js from '@eslint/js';
import {parse} from 'espree';
import globals from 'globals';

const FOLDER = 'authoring/render/web/assets';
const scripts = readdirSync(FOLDER, {recursive: true}).filter(name => name.endsWith('.js')).map(name => {
  const {body, tokens} = parse(readFileSync(`${FOLDER}/${name}`, 'utf8'), {ecmaVersion: 'latest', tokens: true});
  const declared = body.flatMap(node => (node.declarations ?? [node]).filter(each => each.id?.name)
    .map(each => [each.id.name, node.kind === 'let' ? 'writable' : 'readonly']));
  return {name, declared, words: new Set(tokens.map(token => token.value))};
});

// A page's own scripts may have a folder, and dom.js is on every page.
const share = (a, b) => dirname(a.name) === dirname(b.name) || [a.name, b.name].includes('dom.js');

const pages = scripts.map(script => {
  const others = scripts.filter(other => other !== script && share(other, script));
  const shared = script.declared.map(([name]) => name).filter(name => others.some(other => other.words.has(name)));
  return {
    files: [`${FOLDER}/${script.name}`],
    languageOptions: {
      sourceType: 'script',
      parserOptions: {ecmaFeatures: {impliedStrict: true}},
      globals: {...globals.browser, ...Object.fromEntries(others.flatMap(other => other.declared))},
    },
    rules: {
      ...js.configs.recommended.rules,
      'eqeqeq': ['error', 'always', {null: 'ignore'}],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-nested-ternary': 'error',
      'no-new-func': 'error',
      'no-redeclare': ['error', {builtinGlobals: false}],
      'no-unused-vars': ['error', {varsIgnorePattern: `^(${shared.map(name => name.replaceAll('$', '\\$')).join('|')})$`}],
      'no-unused-expressions': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  };
});

const extension = {
  files: ['editors/vscode/extension.js'],
  languageOptions: {sourceType: 'commonjs', globals: globals.node},
  rules: js.configs.recommended.rules,
};

export default [...pages, extension];
