import { lazy } from 'react';
import { viewOf } from '../../follow/following';

export const view = viewOf(
  'Referral',
  lazy(async () => ({ default: (await import('./refer')).Referral })),
);
