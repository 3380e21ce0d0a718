import { addToDay } from '#kernel';
import * as calls from '#stewardship/contract';
import { USUAL_DAYS_TO_REVIEW } from '#stewardship/domain';
import { useCommand } from '../../shared/api/use-command';
import { Badge } from '../../shared/badge';
import { NumberField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMe } from '../../shared/me';
import { useTime } from '../../shared/time';
import { toast } from '../../shared/toast';
import { Act, Answer } from '../actions';
import { Reveal } from '../reveal';
import { reviewLinesOf } from './columns';
import type { OnRound } from './on-round';

const REVIEWED = 'Marked as reviewed.';

function ReviewForm({ row, drugClass, onClose }: OnRound & { onClose: () => void }) {
  const form = useCallForm(calls.reviewPatient, {
    draftName: `${drugClass} ${row.id}`,
    defaults: { drugClass, patientId: row.id, note: '', nextInDays: null },
    onSaved() {
      toast(REVIEWED);
      onClose();
    },
    onCancel: onClose,
  });
  return (
    <Form form={form} label="Review">
      <TextField form={form} name="note" label="What you found" lines={2} />
      <NumberField
        form={form}
        name="nextInDays"
        label="Days until the next review"
        hint={`Blank keeps a day that was already planned, or else means ${USUAL_DAYS_TO_REVIEW}.`}
      />
      <FormButtons form={form} text="Save the review" />
    </Form>
  );
}

export function RoundActions({ viewers, ...onRound }: OnRound & { viewers: string }) {
  const { row, drugClass } = onRound;
  const [time, me] = [useTime(), useMe()];
  const { claim, snooze, added, review } = row;
  const [input, about] = [{ drugClass, patientId: row.id }, `${drugClass} ${row.id}`];
  const add = useCommand(calls.addPatient);
  return (
    <>
      <div className="cluster" role="status">
        {claim && <Badge>Claimed by {claim.by.name}</Badge>}
        {viewers && <Badge tone="caution">Also looking: {viewers}</Badge>}
        <span className="muted">{reviewLinesOf(row, time).join(' · ')}</span>
      </div>
      {review?.note && (
        <p>
          {review.note}{' '}
          <span className="muted">{review.noted && `(${time.signed(review.noted.by, review.noted.at)})`}</span>
        </p>
      )}
      <div className="cluster">
        {claim?.by.id === me.id ? (
          <Act key="release" call={calls.releasePatient} input={input} text="Release" shortcut="c" />
        ) : (
          <Act
            key="claim"
            call={calls.claimPatient}
            input={{ ...input, takeOver: claim !== null }}
            text={claim ? 'Take over' : 'Claim'}
            shortcut="c"
          />
        )}
        <Act
          call={calls.reviewPatient}
          input={input}
          text="Mark reviewed"
          intent="primary"
          shortcut="r"
          done={REVIEWED}
        />
        <Reveal text="Review in detail" about={about}>
          {(close) => <ReviewForm {...onRound} onClose={close} />}
        </Reveal>
        {snooze ? (
          <Act call={calls.wakePatient} input={input} text="End the snooze" />
        ) : (
          <Reveal text="Snooze" about={about} shortcut="s">
            {(close) => (
              <>
                <div className="cluster">
                  <Act call={calls.snoozePatient} input={input} text="Until something changes" onDone={close} />
                </div>
                <Answer
                  call={calls.snoozePatient}
                  about={about}
                  input={{ ...input, until: addToDay(time.today, { days: 1 }) }}
                  name="until"
                  type="date"
                  label="Or until a day. An urgent flag still ends it."
                  confirm="Snooze until then"
                  onClose={close}
                />
              </>
            )}
          </Reveal>
        )}
        {added && (
          <Act
            call={calls.removePatient}
            input={input}
            text="Undo adding by hand"
            done="The patient is no longer added by hand."
            undo={() => add.attempt({ ...input, why: added.why })}
          />
        )}
      </div>
    </>
  );
}

export function Handover({ row: { id: patientId, handover }, drugClass }: OnRound) {
  const time = useTime();
  const form = useCallForm(calls.writeHandover, {
    draftName: `${drugClass} ${patientId}`,
    defaults: { drugClass, patientId, note: handover?.note ?? '', replaces: handover?.at ?? null },
    edits: {},
    onSaved: () => toast('The handover is saved.'),
  });
  return (
    <section className="stack">
      <Form form={form} label="Handover note">
        <TextField
          form={form}
          name="note"
          label="Handover to the team"
          lines={2}
          hint={handover ? time.signed(handover.by, handover.at) : undefined}
        />
        <FormButtons form={form} text="Save the handover" />
      </Form>
    </section>
  );
}
