import { Button, Callout, Spinner } from '@blueprintjs/core';
import { ErrorIcon, InboxIcon, LockIcon } from '@blueprintjs/icons';
import { createContext, use, type ReactNode } from 'react';
import { Refusal, type Access } from '#kernel';
import type { CallResult } from './api/use-call';
import './states.css';

function State({ kind, icon, title, children }: { kind: string; icon: ReactNode; title: string; children: ReactNode }) {
  return (
    <div className={`state ${kind} stack`} role={kind === 'failed' ? 'alert' : undefined}>
      {icon}
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div className="state">
      <Spinner aria-label="Loading" size={32} />
    </div>
  );
}

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <State kind="empty" icon={<InboxIcon size={36} />} title={title}>
      <p>{children}</p>
    </State>
  );
}

export function Forbidden({ access }: { access?: Access }) {
  const needed = typeof access === 'object' ? access.anyOf : [];
  return (
    <State kind="forbidden" icon={<LockIcon size={36} />} title="You do not have access to this">
      <p>{needed.length > 0 && `It needs the privilege ${needed.join(' or ')}. `}Ask your administrator.</p>
    </State>
  );
}

export function Failed({ error, retry }: { error: Error; retry?: () => void }) {
  const status = error instanceof Refusal ? error.status : 500;
  if (status === 403) return <Forbidden />;
  if (status < 500) return <Empty title="Nothing to show">{error.message}</Empty>;
  return (
    <State kind="failed" icon={<ErrorIcon size={36} />} title="This could not be loaded">
      <p>{error.message}</p>
      {retry && <Button text="Try again" onClick={retry} />}
    </State>
  );
}

const IsMarkedStale = createContext(false);

/** Shows a query's answer, or whichever state it is in. */
export function Loaded<Data>({ call, children }: { call: CallResult<Data>; children: (data: Data) => ReactNode }) {
  const { data, error, stale, refetch } = call;
  const isMarked = use(IsMarkedStale);
  const isRefused = error instanceof Refusal && error.status < 500;
  if (data === undefined || isRefused) return error ? <Failed error={error} retry={refetch} /> : <Loading />;
  const isStale = stale || error !== null;
  return (
    <IsMarkedStale value={isMarked || isStale}>
      {isStale && !isMarked && <Callout intent="warning">This is stale: recent changes may be missing.</Callout>}
      {children(data)}
    </IsMarkedStale>
  );
}
