import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { HOME_TESTS, POINT_TYPES, deleteCarePoint, type CarePoint } from '#care-plans/contract';
import { formatEsaDose, hasBlanks, pointAskedBy, triggersIn } from '#care-plans/domain';
import { CARE_BUILDERS, formatDay, keysOf, plural } from '#kernel';
import { SURVEYS } from '#surveys/contract';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { useMay } from '../shared/me';
import { Empty } from '../shared/states';
import { OnBehalf } from './on-behalf';
import type { PlanProps } from './plan-props';
import { PointForm } from './point-form';
import { Templates } from './templates';
import { TriggerForm } from './trigger-form';
import { TriggerList } from './trigger-list';

export function Points(props: PlanProps) {
  const mayBuild = useMay(CARE_BUILDERS);
  const [adding, setAdding] = useState<CarePoint['type']>();
  return (
    <div className="plan-columns">
      <div className="stack">
        {mayBuild && (
          <div className="cluster" role="group" aria-label="Add a care point">
            {keysOf(POINT_TYPES).map((type) => (
              <Button
                key={type}
                variant="outlined"
                icon={<PlusIcon />}
                text={POINT_TYPES[type]}
                active={adding === type}
                onClick={() => setAdding(type)}
              />
            ))}
          </div>
        )}
        {adding && (
          <div className="card">
            <PointForm key={adding} {...props} type={adding} onClose={() => setAdding(undefined)} />
          </div>
        )}
        {props.plan.points.length === 0 && !adding && (
          <Empty title="No care points yet">
            {mayBuild ? 'Add one above, or start from a template.' : 'A care plan builder can add them.'}
          </Empty>
        )}
        {props.plan.points.map((point) => (
          <Point key={point.id} {...props} point={point} />
        ))}
      </div>
      {mayBuild && <Templates {...props} />}
    </div>
  );
}

function summaryOf(point: CarePoint): string | undefined {
  if (point.type === 'survey') return SURVEYS[point.survey].name;
  if (point.type === 'appointment') return `${formatDay(point.day)} at ${point.time}, ${point.place}`;
  if (point.type === 'esaDose') return `${formatEsaDose(point)}, as prescribed. Wardlight never changes a dose.`;
  if (point.type !== 'test') return undefined;
  const { name, possible } = HOME_TESTS[point.test];
  return possible ? name : `${name}. A positive one alerts the team.`;
}

function Point({ point, ...props }: PlanProps & { point: CarePoint }) {
  const { patientId: patientInfoID, plan, version } = props;
  const remove = useCommand(deleteCarePoint);
  const [open, setOpen] = useState<'edit' | 'trigger' | 'delete'>();
  const close = () => setOpen(undefined);
  const isEverAsked = triggersIn(plan.points).some(
    (trigger) => trigger.when.kind !== 'missed' && pointAskedBy({ trigger }) === point.id,
  );

  return (
    <section className="card stack" aria-label={point.title}>
      <div className="cluster">
        <h2>{point.title}</h2>
        <Badge>{POINT_TYPES[point.type]}</Badge>
        {!isEverAsked && <Badge tone="caution">No trigger asks the patient for this</Badge>}
        {hasBlanks(point) && <Badge tone="caution">Fill in the blank in brackets</Badge>}
      </div>
      <p className="muted">
        {[summaryOf(point), point.instructions, `Missed after ${plural(point.withinHours, 'hour')}.`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <TriggerList {...props} point={point} />
      {open === 'edit' && <PointForm {...props} type={point.type} point={point} onClose={close} />}
      {open === 'trigger' && <TriggerForm {...props} point={point} onClose={close} />}
      {open === 'delete' && (
        <div className="cluster">
          Its triggers stop. What was done stays on the timeline.
          <Button
            intent="danger"
            text="Delete it"
            onClick={() => void remove.run({ patientInfoID, deletedCarePointID: point.id }, { version })}
          />
          <Button text="Keep it" onClick={close} />
        </div>
      )}
      {!open && (
        <div className="cluster spread">
          <div className="cluster">
            {remove.allowed && (
              <>
                <Button text="Add a trigger" onClick={() => setOpen('trigger')} />
                <Button variant="minimal" text="Edit" onClick={() => setOpen('edit')} />
                <Button variant="minimal" text="Delete" onClick={() => setOpen('delete')} />
              </>
            )}
          </div>
          {!plan.stopped && <OnBehalf {...props} point={point} />}
        </div>
      )}
      <Failure error={remove.error} />
    </section>
  );
}
