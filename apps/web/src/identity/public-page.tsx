import type { ReactNode } from 'react';
import { DemoStrip } from '../shared/demo-strip';
import logo from '../shared/logo.svg';
import './public-page.css';

/** The frame of the pages that need no session. */
export function PublicPage({ children }: { children: ReactNode }) {
  return (
    <>
      <title>Wardlight</title>
      <header>
        <DemoStrip />
        <div className="public-hero">
          <img src={logo} alt="" width={56} height={56} />
          <h1>Wardlight</h1>
          <p>Clinical decision support and antimicrobial stewardship</p>
        </div>
      </header>
      <main className="public-content stack">{children}</main>
    </>
  );
}
