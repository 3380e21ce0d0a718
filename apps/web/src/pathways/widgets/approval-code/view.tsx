import { lazy } from 'react';
import { viewOf } from '../../follow/following';

export const view = viewOf(
  'ApprovalCode',
  lazy(async () => ({ default: (await import('./issue-code')).ApprovalWidget })),
);
