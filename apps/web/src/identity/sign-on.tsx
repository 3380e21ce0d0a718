import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { finishSignOn, startSignOn } from '#identity/contract';
import { Refusal } from '#kernel';
import { send } from '../shared/api/send';
import { Loading } from '../shared/states';
import { readStored } from '../shared/storage';
import { arrive, ensureDevice, forgetDevice, ownPath } from './arrival';
import { PublicPage } from './public-page';

const KEY = 'wardlight.sign-on';
const trip = z.object({ attempt: z.string(), secret: z.string(), returnTo: ownPath });

async function depart(returnTo: string, mobile: boolean): Promise<undefined> {
  const { url, ...started } = (await send(startSignOn, { deviceID: mobile ? await ensureDevice() : undefined })).output;
  sessionStorage.setItem(KEY, JSON.stringify({ ...started, returnTo }));
  location.assign(url);
}

async function comeBack(): Promise<string> {
  const begun = readStored(sessionStorage, KEY, trip);
  sessionStorage.removeItem(KEY);
  if (!begun) throw new Error('Your institutional login did not work: it was not begun in this tab. Try again.');
  const { returnTo, ...proof } = begun;
  return arrive((await send(finishSignOn, { ...proof, search: location.search })).output, returnTo);
}

function useSignOn(step: () => Promise<string | undefined>, mobile: boolean, returnTo?: string) {
  const navigate = useNavigate();
  const { mutate, isPending } = useMutation({
    mutationFn: step,
    onSuccess: (next) => void (next && navigate(next, { replace: true })),
    onError(error) {
      if (error instanceof Refusal && error.code === 'TEMP_DEVICE_NOT_FOUND') forgetDevice();
      void navigate(mobile ? '/MobileHome' : '/ssofailure', {
        replace: true,
        state: { notice: error.message, returnTo },
      });
    },
  });
  return { run: mutate, isPending };
}

export function SignOnButton({ returnTo, mobile }: { returnTo: string; mobile: boolean }) {
  const { run, isPending } = useSignOn(() => depart(returnTo, mobile), mobile, returnTo);
  return <Button size="large" intent="primary" text="Health Service Login" loading={isPending} onClick={() => run()} />;
}

/** The provider sends the browser back here. Opened by itself, it begins the trip. */
export function SignOnPage({ mobile = false }: { mobile?: boolean }) {
  const isBack = /[?&](code|ticket|error)=/.test(location.search);
  const { run } = useSignOn(() => (isBack ? comeBack() : depart('/Start', mobile)), mobile);
  const hasRun = useRef(false);
  useEffect(() => {
    if (!hasRun.current) run();
    hasRun.current = true;
  }, [run]);
  return (
    <PublicPage>
      <Loading />
    </PublicPage>
  );
}
