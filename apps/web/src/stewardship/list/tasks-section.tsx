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

const COUNTING = { name: 'discrepancies', label: 'Discrepancies found', confirm: 'Record it', type: 'number' } as const;

function Task({ row, task }: { row: ListRow; task: TaskKind }) {
  const time = useTime();
  const own = row.tasks.filter((each) => each.task === task);
  const [open, last] = [own.find(({ done }) => !done), own.find(({ done }) => done)];
  const fresh = { patientId: row.id, task, isDone: true };
  const { discrepancies = null } = last?.done ?? {};
  const latest = open ?? last;
  const text = last && !open ? 'Done again' : 'Done';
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
            <Ask
              {...COUNTING}
              text={text}
              call={completeTask}
              about={open.id}
              input={{ id: open.id, discrepancies: 0 }}
            />
          ) : (
            <Ask {...COUNTING} text={text} call={recordTask} about={row.id} input={{ ...fresh, discrepancies: 0 }} />
          )
        ) : open ? (
          <Act call={completeTask} input={{ id: open.id }} text={text} />
        ) : (
          <Act call={recordTask} input={fresh} text={text} />
        )}
        {!open && <Act call={recordTask} input={{ ...fresh, isDone: false }} text="Mark as to do" />}
        {latest && <Retract key={latest.id} call={retractTask} id={latest.id} />}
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
