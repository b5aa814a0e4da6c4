// Holds every import under src/ to import-rules.ts. Biome looks for cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { brokenRules } from './import-rules.ts';

function importsOf(file: string): string[] {
  const { program, errors } = parseSync(file, readFileSync(file, 'utf8'));
  if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
  const specifiers: string[] = [];
  const add = ({ source }: { source: object | null }): void => {
    if (source && 'value' in source) specifiers.push(String(source.value));
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    TSImportType: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
  }).visit(program);
  return specifiers;
}

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.[jt]sx?$/.test(name))
  .map((name) => `src/${name.replaceAll('\\', '/')}`);

for (const file of files) {
  for (const specifier of importsOf(file)) {
    for (const message of brokenRules(file, specifier)) {
      console.error(`${file} imports ${specifier}: ${message}`);
      process.exitCode = 1;
    }
  }
}
