// Node's module hook for TypeScript. Not tsx, which renames each closure as it is made and so slows the host down.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

export async function load(url, context, nextLoad) {
  // Playwright names a failing line rightly only in a file that it has compiled.
  if (!/(?<!\.spec)\.m?ts$/.test(url)) return nextLoad(url, context);
  const file = fileURLToPath(url);
  const { code, map } = await transformWithOxc(readFileSync(file, 'utf8'), file, { target: 'node20.19' });
  const places = Buffer.from(JSON.stringify({ ...map, sourcesContent: undefined })).toString('base64');
  return {
    format: 'module',
    source: `${code}\n//# sourceMappingURL=data:application/json;base64,${places}`,
    shortCircuit: true,
  };
}
