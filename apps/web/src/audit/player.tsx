import { Button, Callout, InputGroup } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon, HistoryIcon, PauseIcon, PlayIcon } from '@blueprintjs/icons';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { instantAt, readDate, type Instant } from '#kernel';
import type { CallResult } from '../shared/api/use-call';
import '../shared/form/form.css';
import { useMe } from '../shared/me';
import { Loaded } from '../shared/states';
import { ReplayedTime, useTime } from '../shared/time';
import './audit.css';
import { useExactTime } from './exact-time';

const PLAY_EVERY_MS = 1200;
const SETTLE_MS = 200;

interface Props {
  /** From 0 to `last`. A fraction lies between two steps. */
  position: number;
  last: number;
  timeAt: (position: number) => Instant;
  onMove: (position: number) => void;
  /** A time was typed. */
  onTime: (at: Instant) => void;
  /** Playing waits until this position has been drawn. */
  isReady: boolean;
  children: ReactNode;
}

/** The time slider, with play and step. */
export function Player({ position, last, timeAt, onMove, onTime, isReady, children }: Props) {
  const time = useTime();
  const [isPlaying, setPlaying] = useState(false);
  const [dragged, setDragged] = useState<number>();
  const move = useEffectEvent((to: number) => {
    setDragged(undefined);
    if (to >= last) setPlaying(false);
    onMove(Math.min(to, last));
  });
  const next = dragged ?? (isPlaying && isReady ? Math.floor(position) + 1 : undefined);
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => move(next), dragged === undefined ? PLAY_EVERY_MS : SETTLE_MS);
    return () => clearTimeout(timer);
  }, [next, dragged]);

  function stepTo(to: number) {
    setPlaying(false);
    onMove(to);
  }
  function toggle() {
    if (!isPlaying && position >= last) onMove(0);
    setPlaying(!isPlaying);
  }
  const shown = dragged ?? Math.max(0, Math.floor(position));

  return (
    <section className="card stack tight no-print" aria-label="Time">
      <div className="cluster">
        <Button
          icon={<ChevronLeftIcon />}
          text="Earlier"
          disabled={position <= 0}
          onClick={() => stepTo(Math.ceil(position) - 1)}
        />
        <Button
          intent="primary"
          icon={isPlaying ? <PauseIcon /> : <PlayIcon />}
          text={isPlaying ? 'Pause' : 'Play'}
          disabled={last === 0}
          onClick={toggle}
        />
        <Button
          endIcon={<ChevronRightIcon />}
          text="Later"
          disabled={position >= last}
          onClick={() => stepTo(Math.floor(position) + 1)}
        />
        {children}
        <GoTo onTime={onTime} />
      </div>
      <input
        type="range"
        className="player-slider"
        aria-label="Time"
        aria-valuetext={time.at(timeAt(shown))}
        max={last}
        value={shown}
        onChange={({ target }) => setDragged(target.valueAsNumber)}
      />
      <div className="cluster spread muted">
        <span>{time.at(timeAt(0))}</span>
        {dragged !== undefined && <strong>{time.at(timeAt(dragged))}</strong>}
        <span>{time.at(timeAt(last))}</span>
      </div>
    </section>
  );
}

function GoTo({ onTime }: Pick<Props, 'onTime'>) {
  const { timeZone } = useMe().healthService;
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  return (
    <form
      className="cluster player-go"
      onSubmit={(event) => {
        event.preventDefault();
        const date = readDate(typed, { timeZone });
        setRefused(!date?.hasTime);
        // To the end of that second, so that a time which was read off an event includes the event.
        if (date?.hasTime) onTime(instantAt(Date.parse(date.at) + 999));
      }}
    >
      <InputGroup
        aria-label="Go to a time"
        placeholder="Day and time"
        maxLength={40}
        value={typed}
        onValueChange={setTyped}
      />
      <Button type="submit" text="Go" />
      {isRefused && <span role="alert">Give a day and a time, such as 3 Feb 2027 14:05.</span>}
    </form>
  );
}

/** Draws an answer with the clock stopped at its instant. The last one stays, under its own time, while the next loads. */
export function Replayed<Answer extends { at: Instant }>(props: {
  call: CallResult<Answer>;
  children: (answer: Answer) => ReactNode;
}) {
  const { call, children } = props;
  const exactly = useExactTime();
  const [held, setHeld] = useState(call.data);
  if (call.data && call.data !== held) setHeld(call.data);
  return (
    <Loaded call={{ ...call, data: call.data ?? (call.error ? undefined : held) }}>
      {(answer) => (
        <div className="replayed stack" aria-busy={!call.data}>
          <Callout intent="warning" compact icon={<HistoryIcon />}>
            <strong>Replay of {exactly(answer.at)}, read-only.</strong> This is what was known then, drawn by today's
            program.
          </Callout>
          <ReplayedTime value={answer.at}>{children(answer)}</ReplayedTime>
        </div>
      )}
    </Loaded>
  );
}
