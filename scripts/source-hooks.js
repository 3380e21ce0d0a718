import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFileSync } from '@swc/core';

const isTypeScript = (url) => url?.startsWith('file:') && new URL(url).pathname.endsWith('.ts');

export function resolve(specifier, context, next) {
  if (specifier.startsWith('#')) return next(specifier, { conditions: ['wardlight-source', ...context.conditions] });
  if (!specifier.startsWith('.') || !isTypeScript(context.parentURL)) return next(specifier);
  // The server's imports end in ".js", and the web app's have no ending.
  const source = new URL(`${specifier.replace(/\.js$/, '')}.ts`, context.parentURL);
  return existsSync(source) ? { url: source.href, shortCircuit: true } : next(specifier);
}

export function load(url, context, next) {
  if (!isTypeScript(url)) return next(url);
  const { code } = transformFileSync(fileURLToPath(url), { sourceMaps: 'inline', inlineSourcesContent: false });
  return { format: 'module', source: code, shortCircuit: true };
}
