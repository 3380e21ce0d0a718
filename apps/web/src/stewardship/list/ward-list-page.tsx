import { Button } from '@blueprintjs/core';

import { unique } from '#kernel';
import {
  addPatient,
  listOf,
  listPresence,
  listViewers,
  type ListPart,
  type ProgrammeClass,
} from '#stewardship/contract';
import { LastArrival } from '../../intake/last-arrival';
import { useLiveList } from '../../shared/live/use-live-list';
import { useMe } from '../../shared/me';
import { usePresence } from '../../shared/presence';
import { Empty } from '../../shared/states';
import { LiveTable } from '../../shared/table/live-table';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import { Answer } from '../actions';
import { PAGES } from '../pages';
import { ChosenPatient } from '../chosen-patient';
import { ProgrammeTabs } from '../programme-tabs';
import { FACETS, columnsFor, isPinned } from './columns';
import { FollowedPanel } from './followed-panel';
import './list.css';

export function WardListPage({ drugClass, part }: { drugClass: ProgrammeClass; part: ListPart }) {
  const time = useTime();
  const address = useAddress();
  const isAdding = address.get('adding') !== null;
  const setAdding = (isOpen: boolean) =>
    address.set({ adding: isOpen ? 'patient' : null, patient: null }, { replace: true });
  usePresence(listPresence, drugClass, address.get('row'));
  const me = useMe();
  const others = (useLiveList(listViewers[drugClass]).rows ?? []).filter(({ userId }) => userId !== me.id);
  const viewersOf = (id: string) =>
    unique(others.flatMap(({ patientId, name }) => (patientId === id ? name : []))).join(', ');
  return (
    <div className="ward-list">
      <ProgrammeTabs drugClass={drugClass} />
      {isAdding && (
        <section className="card narrow stack no-print" aria-label="Add a patient by hand">
          <ChosenPatient>
            {({ id: patientId }) => (
              <Answer
                call={addPatient}
                about={`${drugClass} ${patientId}`}
                input={{ drugClass, patientId, why: '' }}
                name="why"
                label="Why they should be seen"
                confirm="Add to the list"
                done="The patient is on the main list for this stay."
                onClose={() => setAdding(false)}
              />
            )}
          </ChosenPatient>
        </section>
      )}
      <LiveTable
        list={listOf(drugClass, part).live}
        label={`Patients on ${PAGES[drugClass].drugs}`}
        noun="patient"
        columns={columnsFor(drugClass, time, viewersOf)}
        facets={FACETS}
        defaultSort={drugClass === 'general' ? 'ward' : 'priority'}
        isPinned={isPinned}
        status={
          <>
            <Button
              className="no-print"
              size="small"
              text="Add a patient"
              active={isAdding}
              aria-expanded={isAdding}
              onClick={() => setAdding(!isAdding)}
            />
            <span className="on-paper">Round sheet of {time.at(time.now)}. Confidential.</span>
            <LastArrival />
          </>
        }
        empty={
          <Empty title="Nobody is on this list">Patients appear here by themselves when a ward list is uploaded.</Empty>
        }
        panelTitle="Patient review"
        followingPanel={(patientId, listed) => (
          <FollowedPanel {...{ drugClass, part, patientId, listed }} viewers={viewersOf(patientId)} />
        )}
      />
    </div>
  );
}
