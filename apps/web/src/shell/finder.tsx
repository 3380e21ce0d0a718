import { Dialog, DialogBody, InputGroup } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useState, type KeyboardEvent } from 'react';
import { useNavigate } from 'react-router';
import { listPublishedPathways } from '#pathways/contract';
import { DIRECTORY } from '../calculators/directory';
import { DrugLine } from '../formulary/drug-line';
import { drugPath, useDrugSearch } from '../formulary/use-drug-search';
import { matchesPathway } from '../pathways/viewer/matching';
import { useCall } from '../shared/api/use-call';
import { PatientLine } from '../shared/patient/patient-banner';
import { usePatientSearch } from '../shared/patient/use-patient-search';
import { useMenuScreens } from './menu';

const MOST_DRUGS = 5;

/** Ctrl-K: finds a screen, a pathway, a patient or a drug. */
export function Finder({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [wanted, setWanted] = useState(0);
  const { patients, isSearching, error } = usePatientSearch(text);
  const drugSearch = useDrugSearch(text, null, text.trim().length >= 3);
  // Patients arrive later and stand above, so a drug is not offered where Enter could meet a patient.
  const drugs = drugSearch.isEarlier || isSearching ? [] : (drugSearch.data?.hits.slice(0, MOST_DRUGS) ?? []);

  const screens = useMenuScreens().filter(({ title, label }) =>
    `${title} ${label ?? ''}`.toLowerCase().includes(text.trim().toLowerCase()),
  );
  const calculators = DIRECTORY.filter(
    ({ title, path }) =>
      text.trim().length >= 3 &&
      title.toLowerCase().includes(text.trim().toLowerCase()) &&
      !screens.some((screen) => screen.path === path),
  );
  const pathways = (useCall(listPublishedPathways, {}).data?.pathways ?? [])
    .filter((pathway) => text.trim().length >= 3 && matchesPathway(text, pathway))
    .map(({ id, title }) => ({ path: `/UserView?pathway=${id}`, title: `${title} (pathway)` }));
  const results = [
    ...[...screens, ...calculators, ...pathways].map(({ path, title }) => ({
      path,
      content: <strong>{title}</strong>,
    })),
    ...patients.map((patient) => ({ path: `/Patients/${patient.id}`, content: <PatientLine patient={patient} /> })),
    ...drugs.map((hit) => ({ path: drugPath(hit.name), content: <DrugLine hit={hit} /> })),
  ];
  const active = Math.min(wanted, results.length - 1);

  function open(path: string | undefined) {
    if (!path) return;
    onClose();
    void navigate(path);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setWanted(Math.max(0, active + step));
    else if (event.key === 'Enter') open(results[active]?.path);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog isOpen onClose={onClose} title="Find a screen, a patient or a drug" transitionDuration={0}>
      <DialogBody useOverflowScrollContainer={false} className="stack">
        <InputGroup
          autoFocus
          size="large"
          role="combobox"
          aria-label="Screen, drug, patient name or number"
          aria-expanded={results.length > 0}
          aria-controls="finder-results"
          aria-activedescendant={active >= 0 ? `finder-result-${active}` : undefined}
          autoComplete="off"
          maxLength={100}
          leftIcon={<SearchIcon />}
          placeholder="Screen, drug, patient name or number"
          value={text}
          onValueChange={(value) => {
            setText(value);
            setWanted(0);
          }}
          onKeyDown={onKeyDown}
        />
        <ul
          id="finder-results"
          role="listbox"
          aria-label="Results"
          className="finder-results plain-list"
          hidden={results.length === 0}
        >
          {results.map(({ path, content }, index) => (
            <li
              key={path}
              id={`finder-result-${index}`}
              role="option"
              aria-selected={index === active}
              ref={index === active ? (option) => void option?.scrollIntoView({ block: 'nearest' }) : undefined}
              onClick={() => open(path)}
            >
              {content}
            </li>
          ))}
        </ul>
        <p role="status">
          {error?.message ??
            (isSearching ? 'Searching…' : results.length === 0 && 'Nothing matches. Try fewer letters.')}
        </p>
      </DialogBody>
    </Dialog>
  );
}
