import { lazy } from 'react';
import { viewOf } from '../../follow/following';

export const view = viewOf(
  'Ongoing approval',
  lazy(async () => ({ default: (await import('./ask-to-extend')).OngoingApproval })),
);
