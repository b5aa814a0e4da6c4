// Holds every import under src/ to import-rules.ts. Biome looks for cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { brokenRules } from './import-rules.ts';

interface Import {
  specifier: string;
  /** `import type`, which is erased whole. `import { type A }` still loads the module. */
  isTypeOnly: boolean;
}

function importsOf(file: string): Import[] {
  const { program, errors } = parseSync(file, readFileSync(file, 'utf8'));
  if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
  const imports: Import[] = [];
  const add = ({ source, importKind }: { source: object | null; importKind?: string }): void => {
    if (source && 'value' in source)
      imports.push({ specifier: String(source.value), isTypeOnly: importKind === 'type' });
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    TSImportType: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
  }).visit(program);
  return imports;
}

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.[jt]sx?$/.test(name))
  .map((name) => `src/${name.replaceAll('\\', '/')}`);

for (const file of files) {
  for (const { specifier, isTypeOnly } of importsOf(file)) {
    for (const message of brokenRules(file, specifier, isTypeOnly)) {
      console.error(`${file} imports ${specifier}: ${message}`);
      process.exitCode = 1;
    }
  }
}
