import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { Refusal, withoutRequestKey, type Context } from '#kernel';
import { MediaLibrary, inspect } from '#media/server';
import { MAX_BUNDLE_BYTES, kindOf, pathwayBundle } from '#pathways/contract';
import type { DraftOrigin, PathwayBundle, PathwayEdition } from '#pathways/contract';
import { mapTexts, startDraft, titleOf } from '#pathways/domain';
import { textOf } from '#platform/text';
import { Drafts } from './drafts.js';

const MOST_FAULTS = 5;

const malformed = (fault: string) => new Refusal('MALFORMED_IMPORT', `${fault} Nothing was imported.`, 400);

function parseJson(file: Buffer): unknown {
  try {
    return JSON.parse(textOf(file));
  } catch (error) {
    const place = /line \d+ column \d+|position \d+/.exec(String(error))?.[0];
    throw malformed(`This is not whole JSON${place ? `: see ${place}` : ''}.`);
  }
}

/** Checks all of a file before anything is stored. */
export async function readBundle(file: Buffer): Promise<PathwayBundle> {
  const { data: bundle, error } = pathwayBundle.safeParse(parseJson(file));
  if (!bundle) {
    const isOther = error.issues.some(({ path }) => path.length === 0 || String(path[0]).startsWith('format'));
    const faults = error.issues.slice(0, isOther ? 1 : MOST_FAULTS);
    throw malformed(faults.map(({ path, message }) => `${path.join('.') || 'The file'}: ${message}.`).join(' '));
  }
  startDraft(bundle, 'imported');
  if (new Set(bundle.media.map(({ id }) => id)).size < bundle.media.length)
    throw malformed('media: an id is repeated.');
  const pageIds = new Set(bundle.pages.map(({ _id }) => _id));
  for (const page of bundle.pages) {
    for (const widget of page.widgets) {
      const wanted = kindOf(widget.id).media?.(widget);
      if (wanted?.id && !bundle.media.some(({ id, kind }) => id === wanted.id && kind === wanted.kind)) {
        throw malformed(`The page "${titleOf(page)}" uses a file that is not among the media.`);
      }
      const stray = widget.id === 'Option' && widget.options.find(({ linksTo }) => linksTo && !pageIds.has(linksTo));
      if (stray) throw malformed(`On "${titleOf(page)}", "${stray.text}" links to a page that is not in the file.`);
    }
  }
  for (const { kind, name, base64 } of bundle.media) await inspect(kind, Buffer.from(base64, 'base64'), `"${name}"`);
  return bundle;
}

/** A draft may point at a page or a file that has gone. A file never does. */
function withoutStrays({ pages, media }: PathwayEdition) {
  const known = new Set([...pages.map(({ _id }) => _id), ...media.map(({ id }) => id)]);
  return JSON.parse(JSON.stringify(pages), (key, value: unknown) =>
    /^(linksTo|associated\w+ID)$/.test(key) && !known.has(value as string) ? null : value,
  ) as typeof pages;
}

/** Pathways as files. */
@Injectable()
export class Bundles {
  constructor(
    private readonly library: MediaLibrary,
    private readonly drafts: Drafts,
  ) {}

  async write(edition: PathwayEdition, context: Context): Promise<Buffer> {
    // Base64 adds a third, and the pages need room too.
    if (edition.media.reduce((total, { bytes }) => total + bytes, 0) > MAX_BUNDLE_BYTES * 0.7) {
      throw new Refusal('TOO_LARGE', `With its media this is over the limit of ${MAX_BUNDLE_BYTES / 1e6} MB.`, 413);
    }
    const media: PathwayBundle['media'] = [];
    for (const { id, kind, name, description, fileId } of edition.media) {
      const content = await buffer(this.library.contentOf({ fileId }, context));
      media.push({ id, kind, name, description, base64: content.toString('base64') });
    }
    const bundle: PathwayBundle = {
      format: 'wardlight-pathway',
      formatVersion: 1,
      details: edition.details,
      pages: withoutStrays(edition),
      media,
    };
    return Buffer.from(JSON.stringify(bundle, null, 1));
  }

  /** Starts the draft with this id. It can be repeated, and so finishes whatever a first try left. */
  async adopt({ details, pages, media }: PathwayBundle, id: string, origin: DraftOrigin, context: Context) {
    const ids = new Map<string, string>();
    for (const { base64, ...about } of media) {
      const content = Buffer.from(base64, 'base64');
      const [own] = await this.library.find([about.id], context);
      if (own && content.equals(await buffer(this.library.contentOf(own.file, context)))) continue;
      ids.set(
        about.id,
        (await this.library.add({ ...about, id: uuidFrom(about.id, id) }, content, withoutRequestKey(context))).id,
      );
    }
    return this.drafts.start({ details, pages: mapTexts(pages, (text) => ids.get(text) ?? text) }, origin, context, id);
  }
}
