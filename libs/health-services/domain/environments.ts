import type { Environment, SecondFactor } from '#health-services/contract';

export type Profile = Omit<Environment, 'environment' | 'demo' | 'canSend' | 'healthService'>;

const USUAL: Profile = {
  title: 'Wardlight',
  colour: '#0d3540',
  healthServiceLogin: true,
  personalLogin: true,
  personalLoginEnds: null,
  secondFactors: ['mobile', 'email', 'authenticator'],
  defaultSecondFactor: 'email',
  usernameDomain: null,
};

export const ENVIRONMENTS = {
  BRANCHES: USUAL,
  LOCALBRANCHES: { ...USUAL, title: 'Wardlight (local)' },
  TEST: { ...USUAL, title: 'Wardlight (test)', colour: '#5c3a00' },
  CANADA: {
    ...USUAL,
    title: 'Wardlight Canada',
    colour: '#7a1620',
    healthServiceLogin: false,
    secondFactors: ['email', 'authenticator'],
  },
  WACHS: {
    ...USUAL,
    title: 'Wardlight WACHS',
    colour: '#14482f',
    personalLogin: false,
    personalLoginEnds: '2025-08-31',
    defaultSecondFactor: 'mobile',
    usernameDomain: 'health.wa.gov.au',
  },
  SJOG: { ...USUAL, title: 'Wardlight SJOG', colour: '#16325c', usernameDomain: 'sjog.org.au' },
  CAHSPCH: { ...USUAL, title: 'Wardlight CAHS PCH', colour: '#45256b', personalLogin: false },
} satisfies Record<string, Profile>;

/** With an end date, personal login works until then, even where the landing page hides it. */
export const allowsPersonalLogin = ({ personalLogin, personalLoginEnds }: Profile, today: string) =>
  personalLoginEnds ? today < personalLoginEnds : personalLogin;

/** The method that the login page starts on: the environment's own, unless its code could not be sent. */
export function firstSecondFactor(environment: Pick<Environment, 'defaultSecondFactor' | 'canSend'>): SecondFactor {
  const { defaultSecondFactor, canSend } = environment;
  const works = { mobile: canSend.sms, email: canSend.email, authenticator: true };
  return [defaultSecondFactor, 'email' as const].find((method) => works[method]) ?? 'authenticator';
}

export function fullUsername(typed: string, { usernameDomain }: Pick<Profile, 'usernameDomain'>): string {
  const username = typed.trim().toLowerCase();
  return username.includes('@') || !usernameDomain ? username : `${username}@${usernameDomain}`;
}
