import type { ReactNode } from 'react';

export function Page({ title, children }: { title: string; children: ReactNode }) {
  return (
    <>
      <title>{`${title} · Wardlight`}</title>
      <h1>{title}</h1>
      {children}
    </>
  );
}
