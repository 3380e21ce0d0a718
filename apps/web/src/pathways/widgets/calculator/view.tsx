import { lazy } from 'react';
import { viewOf } from '../../follow/following';

export const view = viewOf(
  'Calculator',
  lazy(async () => ({ default: (await import('./embedded')).EmbeddedCalculator })),
);
