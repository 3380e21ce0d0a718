import type { ReactNode } from 'react';
import { useProductTitle } from './environment';

export function Page({ title, children }: { title: string; children: ReactNode }) {
  return (
    <>
      <title>{`${title} · ${useProductTitle()}`}</title>
      <h1>{title}</h1>
      {children}
    </>
  );
}
