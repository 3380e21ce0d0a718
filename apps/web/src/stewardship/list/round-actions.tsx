import { Button, TextArea } from '@blueprintjs/core';
import { useState } from 'react';
import { addToDay } from '#kernel';
import * as calls from '#stewardship/contract';
import { useCommand } from '../../shared/api/use-command';
import { Badge } from '../../shared/badge';
import { Failure } from '../../shared/failure';
import { NumberField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMe } from '../../shared/me';
import { useTime } from '../../shared/time';
import { toast } from '../../shared/toast';
import { Act, Answer, Reveal } from '../actions';
import { reviewLinesOf } from './columns';
import type { OnRound } from './patient-panel';

const REVIEWED = 'Marked as reviewed.';

function ReviewForm({ row, drugClass, onSaved }: OnRound & { onSaved: () => void }) {
  const form = useCallForm(calls.reviewPatient, {
    draftName: `${drugClass} ${row.id}`,
    defaults: { drugClass, patientId: row.id, note: '', nextInDays: 2 },
    onSaved() {
      toast(REVIEWED);
      onSaved();
    },
  });
  return (
    <Form form={form} label="Review">
      <TextField form={form} name="note" label="What you found" lines={2} />
      <NumberField form={form} name="nextInDays" label="Days until the next review" />
      <FormButtons form={form} text="Save the review" />
    </Form>
  );
}

export function RoundActions({ viewers, ...onRound }: OnRound & { viewers: string }) {
  const { row, drugClass } = onRound;
  const [time, me] = [useTime(), useMe()];
  const { claim, snooze, added, review } = row;
  const input = { drugClass, patientId: row.id };
  return (
    <>
      <div className="cluster" role="status">
        {claim && <Badge tone="good">Claimed by {claim.by.name}</Badge>}
        {viewers && <Badge tone="caution">Also looking: {viewers}</Badge>}
        <span className="muted">{reviewLinesOf(row, time).join(' · ')}</span>
      </div>
      {review?.note && <p>{review.note}</p>}
      <div className="cluster">
        {claim?.by.id === me.id ? (
          <Act key="release" call={calls.releasePatient} input={input} text="Release" />
        ) : (
          <Act
            key="claim"
            call={calls.claimPatient}
            input={{ ...input, takeOver: claim !== null }}
            text={claim ? 'Take over' : 'Claim'}
          />
        )}
        <Act call={calls.reviewPatient} input={input} text="Mark reviewed" intent="primary" done={REVIEWED} />
        <Reveal text="Review in detail">{(close) => <ReviewForm {...onRound} onSaved={close} />}</Reveal>
        {snooze ? (
          <Act call={calls.wakePatient} input={input} text="End the snooze" />
        ) : (
          <Reveal text="Snooze">
            {(close) => (
              <>
                <div className="cluster">
                  <Act call={calls.snoozePatient} input={input} text="Until something changes" />
                </div>
                <Answer
                  call={calls.snoozePatient}
                  input={(until) => ({ ...input, until })}
                  type="date"
                  initial={addToDay(time.today, { days: 1 })}
                  label="Or until a day. An urgent flag still ends it."
                  confirm="Snooze until then"
                  onSent={close}
                />
              </>
            )}
          </Reveal>
        )}
        {added && <Act call={calls.removePatient} input={input} text="Undo adding by hand" />}
      </div>
    </>
  );
}

/** A colleague's note never replaces what is being typed, and is never overwritten unseen. */
export function Handover({ row: { id: patientId, handover }, drugClass }: OnRound) {
  const time = useTime();
  const [draft, setDraft] = useState<{ note: string; replaces: string | null }>();
  const { run, isPending, error } = useCommand(calls.writeHandover);
  const standingAt = handover?.at ?? null;
  const isOvertaken = draft !== undefined && draft.replaces !== standingAt;
  async function save() {
    if (await run({ drugClass, patientId, note: draft?.note, replaces: standingAt })) setDraft(undefined);
  }
  return (
    <section className="stack">
      <h3>Handover</h3>
      <TextArea
        aria-label="Handover to the team"
        fill
        rows={2}
        maxLength={2000}
        value={draft?.note ?? handover?.note ?? ''}
        onChange={({ target }) => setDraft({ note: target.value, replaces: draft ? draft.replaces : standingAt })}
      />
      {handover && (
        <p className={isOvertaken ? undefined : 'muted'}>
          {time.signed(handover.by, handover.at)}
          {isOvertaken && `, while you typed: ${handover.note ?? '(cleared)'}`}
        </p>
      )}
      <Failure error={error} />
      {draft && (
        <div className="cluster">
          <Button
            intent="primary"
            text={isOvertaken ? 'Replace it with mine' : 'Save the handover'}
            loading={isPending}
            onClick={() => void save()}
          />
          <Button text="Discard mine" onClick={() => setDraft(undefined)} />
        </div>
      )}
    </section>
  );
}
