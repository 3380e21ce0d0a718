import { Dialog, DialogBody, InputGroup } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useState, type KeyboardEvent } from 'react';
import { useNavigate } from 'react-router';
import { DrugLine } from '../formulary/drug-line';
import { drugPath, useDrugSearch } from '../formulary/use-drug-search';
import { PatientLine } from '../shared/patient/patient-banner';
import { usePatientSearch } from '../shared/patient/use-patient-search';
import { useFoundPages } from './finder-pages';

const MOST_DRUGS = 5;

interface Props {
  text: string;
  setText: (text: string) => void;
  onClose: () => void;
}

/** Ctrl-K: finds a page, a patient or a drug. */
export function Finder({ text, setText, onClose }: Props) {
  const navigate = useNavigate();
  const [wanted, setWanted] = useState(0);
  const { patients, isSearching, error } = usePatientSearch(text);
  const drugSearch = useDrugSearch(text, null, text.trim().length >= 3);
  // Patients arrive later and stand above, so a drug is not offered where Enter could meet a patient.
  const drugs = drugSearch.isEarlier || isSearching ? [] : (drugSearch.data?.hits.slice(0, MOST_DRUGS) ?? []);

  const results = [
    ...useFoundPages(text).map(({ path, title, kind }) => ({
      path,
      content: (
        <>
          <strong>{title}</strong> <span className="muted">{kind}</span>
        </>
      ),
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
    <Dialog isOpen onClose={onClose} title="Find" transitionDuration={0}>
      <DialogBody useOverflowScrollContainer={false} className="stack">
        <InputGroup
          autoFocus
          size="large"
          role="combobox"
          aria-label="Screen, pathway, calculator, flag, figure, drug, code, patient name or number"
          aria-expanded={results.length > 0}
          aria-controls="finder-results"
          aria-activedescendant={active >= 0 ? `finder-result-${active}` : undefined}
          autoComplete="off"
          maxLength={100}
          leftIcon={<SearchIcon />}
          placeholder="Patient, drug, pathway, calculator, code, flag, figure or screen"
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
