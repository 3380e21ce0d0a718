import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = process.env.WARDLIGHT_REFERENCE_DATA;

/** Real files that are not part of the project. Tests that need them are skipped when they are absent. */
export const hasReferenceData = Boolean(FOLDER);
export const referencePath = (name: string) => join(FOLDER ?? '', name);
export const readReference = (name: string) => readFileSync(referencePath(name));
export const readReferenceJson = (name: string): unknown => JSON.parse(readReference(name).toString());
