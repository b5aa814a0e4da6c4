// Visibility from frames, against the phone's own, on recorded page sources: npm run -s ts -- bench/visibility.ts FOLDER
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tryInference } from '../src/main/screen/visibility.ts';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npm run -s ts -- bench/visibility.ts FOLDER');
  process.exit(2);
}
const names = readdirSync(folder).filter((name) => /\.(xml|json)$/i.test(name));
const verdicts = names.map((name) => tryInference(readFileSync(join(folder, name), 'utf8')));
for (const verdict of ['agrees', 'differs', 'declines']) {
  const met = names.filter((_, at) => verdicts[at] === verdict);
  console.log(`  ${verdict}: ${met.length} of ${names.length}  ${met.join(' ')}`);
}
