import { readFileSync, writeFileSync } from 'node:fs';
import { checkpointFile } from '#platform/chain';
import { StartupError } from '#platform/config';
import { requireWritable, withPlatform } from '../upkeep.js';

export interface VerifyOptions {
  readonly demo: boolean;
  readonly checkpoints?: string;
  readonly saveCheckpoints?: string;
}

function checkpointsIn(path: string) {
  try {
    return checkpointFile.parse(JSON.parse(readFileSync(path, 'utf8'))).checkpoints;
  } catch {
    throw new StartupError(`${path} is not a file of checkpoints that can be read.`);
  }
}

/** Returns the exit code. */
export async function verify({ demo, checkpoints, saveCheckpoints }: VerifyOptions): Promise<number> {
  if (saveCheckpoints) requireWritable(saveCheckpoints);
  const kept = checkpoints ? checkpointsIn(checkpoints) : [];
  const { isSound, findings } = await withPlatform({ demo, mayBeDamaged: true }, async ({ maintenance }, show) => {
    const verdict = await maintenance.verify(kept, show);
    if (verdict.isSound && saveCheckpoints) writeFileSync(saveCheckpoints, await maintenance.exportCheckpoints());
    return verdict;
  });
  console.log(findings.join('\n'));
  if (saveCheckpoints)
    console.log(isSound ? `Saved the checkpoints in ${saveCheckpoints}.` : 'No checkpoints were saved.');
  return isSound ? 0 : 1;
}
