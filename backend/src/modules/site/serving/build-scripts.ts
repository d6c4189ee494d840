import { readFileSync } from 'node:fs';
import type { BuildScripts } from '@app/contract';

/** An entry of Vite's manifest. `imports` holds the keys of others. */
interface Chunk {
  file: string;
  isEntry?: boolean;
  isDynamicEntry?: boolean;
  imports?: string[];
}

export function readBuildScripts(manifestFile: string): BuildScripts {
  const manifest = JSON.parse(readFileSync(manifestFile, 'utf8')) as Record<string, Chunk>;
  const scriptsOf = (key: string): string[] => {
    const chunk = manifest[key];
    return !chunk || chunk.isEntry ? [] : [`/${chunk.file}`, ...(chunk.imports ?? []).flatMap(scriptsOf)];
  };
  return Object.fromEntries(
    Object.keys(manifest)
      .filter((key) => manifest[key]?.isDynamicEntry)
      .map((key) => [key.replace(/^src\/|\.tsx$/g, ''), [...new Set(scriptsOf(key))]]),
  );
}
