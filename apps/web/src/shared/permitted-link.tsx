import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Access } from '#kernel';
import { useMay } from './me';

/** Words in a sentence, which are a link only for someone whom its screen would let in. */
export function PermittedLink({ to, access, children }: { to: string; access: Access; children: ReactNode }) {
  return useMay(access) ? <Link to={to}>{children}</Link> : children;
}
