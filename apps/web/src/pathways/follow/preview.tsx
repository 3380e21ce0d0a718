import { useState } from 'react';
import type { MediaItem } from '#media/contract';
import { walk, type Pages } from '#pathways/domain';
import { Steps } from './follower';
import { PREVIEW } from './following';

/** A pathway as staff would follow it, for a builder or a reviewer. */
export function Preview({ pages, media }: { pages: Pages; media: readonly MediaItem[] }) {
  const [optionIds, setOptionIds] = useState<string[]>([]);
  return <Steps steps={walk(pages, optionIds)} onRoute={setOptionIds} media={media} bedside={PREVIEW} />;
}
