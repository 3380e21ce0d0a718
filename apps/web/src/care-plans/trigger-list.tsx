import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { addCarePointTrigger, removeCarePointTrigger, type CarePoint, type Trigger } from '#care-plans/contract';
import { builtInTriggers, formatTrigger, nextFirings } from '#care-plans/domain';
import { useCommand } from '../shared/api/use-command';
import { ConfirmButton } from '../shared/confirm-button';
import { Failure } from '../shared/failure';
import { offerUndo } from '../shared/toast';
import { titleIn, type PlanProps } from './plan-props';

export function TriggerList({ patientId: patientInfoID, plan, version, point }: PlanProps & { point: CarePoint }) {
  const [removal, addition] = [useCommand(removeCarePointTrigger), useCommand(addCarePointTrigger)];
  const ids = { patientInfoID, carePointID: point.id };
  const remove = ({ id }: Trigger) => removal.run({ ...ids, removedTriggerID: id }, { version });
  const coming = nextFirings({ ...plan, stopped: null });

  function buttonFor(trigger: Trigger, words: string) {
    const look = { variant: 'minimal', size: 'small', 'aria-label': `Remove: ${words}` } as const;
    const { kind } = trigger.when;
    // Putting one of these back would be refused, or would fire it again.
    if ((kind === 'at' || kind === 'repeating') && !coming.some((firing) => firing.trigger.id === trigger.id)) {
      const warning = 'Its time has passed, so it cannot be put back.';
      return <ConfirmButton {...look} text="Remove" warning={warning} onConfirm={() => void remove(trigger)} />;
    }
    const undo = () => addition.attempt({ ...ids, newTrigger: trigger });
    const onClick = () => void remove(trigger).then((done) => done && offerUndo('The trigger is removed.', undo));
    return <Button {...look} icon={<CrossIcon />} onClick={onClick} />;
  }

  return (
    <>
      <ul className="triggers plain-list">
        {[...builtInTriggers(point), ...point.triggers].map((trigger) => {
          const words = formatTrigger(trigger, titleIn(plan));
          return (
            <li key={trigger.id}>
              {words}
              {removal.allowed && point.triggers.includes(trigger) && buttonFor(trigger, words)}
            </li>
          );
        })}
      </ul>
      <Failure error={removal.error} />
    </>
  );
}
