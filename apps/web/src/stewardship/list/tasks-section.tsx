import { keysOf, plural } from '#kernel';
import {
  PHARMACY_TASKS,
  completeTask,
  recordTask,
  retractTask,
  type ListRow,
  type TaskKind,
} from '#stewardship/contract';
import { Badge } from '../../shared/badge';
import { useTime } from '../../shared/time';
import { Act, Ask, Retract } from '../actions';

const COUNTING = {
  text: 'Done',
  label: 'Discrepancies found',
  confirm: 'Record it',
  type: 'number',
  initial: '0',
} as const;

function Task({ row, task }: { row: ListRow; task: TaskKind }) {
  const time = useTime();
  const own = row.tasks.filter((each) => each.task === task);
  const [open, last] = [own.find(({ done }) => !done), own.find(({ done }) => done)];
  const fresh = { patientId: row.id, task, isDone: true };
  const { discrepancies = null } = last?.done ?? {};
  const latest = open ?? last;
  return (
    <div className="stack tight" role="group" aria-label={PHARMACY_TASKS[task]}>
      <p>
        <strong>{PHARMACY_TASKS[task]}</strong> {open && <Badge tone="caution">To do</Badge>}{' '}
        {last?.done && (
          <span className="muted">
            ✓ {time.signed(last.done.by, last.done.at)}
            {discrepancies !== null && `: ${plural(discrepancies, 'discrepancy', 'discrepancies')}`}
          </span>
        )}
      </p>
      <div className="cluster">
        {task === 'reconciliation' ? (
          open ? (
            <Ask {...COUNTING} call={completeTask} input={(count) => ({ id: open.id, discrepancies: Number(count) })} />
          ) : (
            <Ask {...COUNTING} call={recordTask} input={(count) => ({ ...fresh, discrepancies: Number(count) })} />
          )
        ) : open ? (
          <Act call={completeTask} input={{ id: open.id }} text="Done" />
        ) : (
          <Act call={recordTask} input={fresh} text="Done" />
        )}
        {!open && <Act call={recordTask} input={{ ...fresh, isDone: false }} text="Mark as to do" />}
        {latest && <Retract key={latest.id} call={retractTask} input={(why) => ({ id: latest.id, why })} />}
      </div>
    </div>
  );
}

export function TasksSection({ row }: { row: ListRow }) {
  return (
    <section className="stack">
      <h3>Tasks</h3>
      {keysOf(PHARMACY_TASKS).map((task) => (
        <Task key={task} row={row} task={task} />
      ))}
    </section>
  );
}
