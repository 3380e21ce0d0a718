import type { RouteObject } from 'react-router';
import { onDemand } from '../shared/area';
import { ExpiredLogin, Landing, MobileLoginSuccess, WRONG_ORGANISATION } from './landing';
import { LinkedLogin, StandardLogin } from './login';
import { Logout } from './logout';
import { PUBLIC_PATHS } from './public-paths';
import { SignOnPage } from './sign-on';

const signUp = () => import('./sign-up');
const secondFactor = () => import('./second-factor');
const twoFactorVerify = onDemand(async () => (await secondFactor()).TwoFactorVerify);

const PAGES: Record<(typeof PUBLIC_PATHS)[number], Pick<RouteObject, 'element' | 'Component'>> = {
  '/': { element: <Landing /> },
  '/Home': { element: <Landing /> },
  '/MobileHome': { element: <Landing mobile /> },
  '/MobileLoginSuccess': { element: <MobileLoginSuccess /> },
  '/ExpiredLogin': { element: <ExpiredLogin /> },
  '/ssofailure': { element: <Landing notice={WRONG_ORGANISATION} /> },
  '/logout': { element: <Logout /> },
  '/StandardLogin': { element: <StandardLogin /> },
  '/StandardLoginMobile': { element: <StandardLogin mobile /> },
  '/Login/:pathwayID/:type?': { element: <LinkedLogin /> },
  '/SAMLLogin': { element: <SignOnPage /> },
  '/ssosignin': { element: <SignOnPage /> },
  '/ssomobilesignin': { element: <SignOnPage mobile /> },
  '/TwoFactorVerify': { Component: twoFactorVerify },
  '/MobileTwoFactorVerify': { Component: twoFactorVerify },
  '/updatePassword': { Component: onDemand(async () => (await secondFactor()).UpdatePassword) },
  '/AddAccount': { Component: onDemand(async () => (await signUp()).AddAccount) },
  '/verify/:userID/:uniqueString': { Component: onDemand(async () => (await signUp()).VerifyEmail) },
  '/passwordresetfromemail/:userID/:uniqueString': {
    Component: onDemand(async () => (await signUp()).ResetPassword),
  },
};

export const publicRoutes = PUBLIC_PATHS.map((path): RouteObject => ({ path, ...PAGES[path] }));
