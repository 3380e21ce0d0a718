import { useEffect, useState } from 'react';
import { findPatients } from '#patients/contract';
import { useCall } from '../api/use-call';
import { useMay } from '../me';

const PAUSE_MS = 200;

export function useHasPaused(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled === text;
}

/** The patients that match `text`, once typing pauses. It never gives the answer to earlier text. */
export function usePatientSearch(text: string, call = findPatients) {
  const hasPaused = useHasPaused(text);
  const canSearch = useMay(call.access) && call.input.safeParse({ text }).success;
  const { data, error } = useCall(call, { text }, { enabled: canSearch && hasPaused });
  return { patients: data?.patients ?? [], isSearching: canSearch && !data && !error, error };
}
