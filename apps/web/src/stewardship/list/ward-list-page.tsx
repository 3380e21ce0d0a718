import { Button } from '@blueprintjs/core';
import { PlusIcon } from '@blueprintjs/icons';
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
import { useAdvisers } from '../use-advice';
import { ProgrammeTabs } from '../programme-tabs';
import { FollowedPanel } from './followed-panel';
import { useNews } from './use-news';
import { useWardTable } from './use-ward-table';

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
  const list = listOf(drugClass, part).live;
  const isNew = useNews(list.name, useLiveList(list).rows, address.get('row'));
  const table = useWardTable(drugClass, viewersOf, isNew);
  // So that a flag's advice is ready to accept as soon as a panel opens.
  useAdvisers();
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
        {...table}
        list={list}
        label={`Patients on ${PAGES[drugClass].drugs}`}
        tools={
          <>
            <Button
              icon={<PlusIcon />}
              text="Add a patient"
              title="Add a patient"
              active={isAdding}
              aria-expanded={isAdding}
              onClick={() => setAdding(!isAdding)}
            />
            {table.tools}
          </>
        }
        status={
          <>
            <span className="on-paper">Round sheet of {time.at(time.now)}. Confidential.</span>
            <LastArrival />
          </>
        }
        empty={
          <Empty title="Nobody is on this list">Patients appear here by themselves when a ward list is uploaded.</Empty>
        }
        panelTitle="Patient review"
        followingPanel={(patientId, listed) => (
          <FollowedPanel
            drugClass={drugClass}
            part={part}
            patientId={patientId}
            listed={listed}
            viewers={viewersOf(patientId)}
          />
        )}
      />
    </div>
  );
}
