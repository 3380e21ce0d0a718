import { Button, Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { ChangedFact } from './draft';
import './form.css';

export interface ShownClash {
  readonly label: string;
  readonly theirs: ReactNode;
  readonly mine: ReactNode;
  readonly onSettle: (side: 'mine' | 'theirs') => void;
}

function Side({ title, words, children }: { title: string; words: ReactNode; children?: ReactNode }) {
  return (
    <div className="clash-side">
      <small>{title}</small>
      <div>{words === '' ? <em>Blank</em> : words}</div>
      {children}
    </div>
  );
}

/** The one conflict view: both sides of each field that a colleague changed too. */
export function Clashes({ clashes }: { clashes: readonly ShownClash[] }) {
  if (clashes.length === 0) return null;
  return (
    <Callout intent="warning" icon={null} className="stack tight" role="alert" aria-label="Changed by someone else">
      <strong>Someone else has changed this too. Choose what to keep before you save.</strong>
      {clashes.map(({ label, theirs, mine, onSettle }, index) => (
        <div key={index} role="group" aria-label={`Two versions of ${label}`} className="clash">
          <strong>{label}</strong>
          <Side title="Saved now" words={theirs}>
            <Button text="Use theirs" onClick={() => onSettle('theirs')} />
          </Side>
          <Side title="Yours" words={mine}>
            <Button text="Keep mine" onClick={() => onSettle('mine')} />
          </Side>
        </div>
      ))}
    </Callout>
  );
}

/** The same for a decision: what it rested on, and what is so now. */
export function ChangedFacts({ facts, onRead }: { facts: readonly ChangedFact[]; onRead: () => void }) {
  if (facts.length === 0) return null;
  return (
    <Callout intent="warning" icon={null} className="stack tight" role="alert" aria-label="Changed since you opened it">
      <strong>This has changed since you opened it. Read the change before you go on.</strong>
      {facts.map(({ label, was, now }) => (
        <div key={label} className="clash">
          <strong>{label}</strong>
          <Side title="Was" words={was} />
          <Side title="Now" words={now} />
        </div>
      ))}
      <div>
        <Button text="I have read the change" onClick={onRead} />
      </div>
    </Callout>
  );
}
