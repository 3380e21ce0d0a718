import { createContext, use } from 'react';
import type { getMe } from '#identity/contract';
import { permits, type Access, type OutputOf } from '#kernel';

export const MeContext = createContext<OutputOf<typeof getMe> | undefined>(undefined);

/** The signed-in user and their health service. */
export function useMe() {
  const me = use(MeContext);
  if (!me) throw new Error('useMe is for screens behind the sign-in.');
  return me;
}

export const useMay = (access: Access) => permits(access, useMe().privileges);
