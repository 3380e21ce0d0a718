import type { RouteObject } from 'react-router';
import { ExpiredLogin, Landing, MobileLoginSuccess, WRONG_ORGANISATION } from './landing';
import { LinkedLogin, StandardLogin } from './login';
import { Logout } from './logout';
import { SignOnPage } from './sign-on';

const signUp = () => import('./sign-up');
const secondFactor = () => import('./second-factor');
const twoFactorVerify = async () => ({ Component: (await secondFactor()).TwoFactorVerify });

export const publicRoutes: RouteObject[] = [
  { path: '/', element: <Landing /> },
  { path: '/Home', element: <Landing /> },
  { path: '/MobileHome', element: <Landing mobile /> },
  { path: '/MobileLoginSuccess', element: <MobileLoginSuccess /> },
  { path: '/ExpiredLogin', element: <ExpiredLogin /> },
  { path: '/ssofailure', element: <Landing notice={WRONG_ORGANISATION} /> },
  { path: '/logout', element: <Logout /> },
  { path: '/StandardLogin', element: <StandardLogin /> },
  { path: '/StandardLoginMobile', element: <StandardLogin mobile /> },
  { path: '/Login/:pathwayID/:type?', element: <LinkedLogin /> },
  { path: '/SAMLLogin', element: <SignOnPage /> },
  { path: '/ssosignin', element: <SignOnPage /> },
  { path: '/ssomobilesignin', element: <SignOnPage mobile /> },
  { path: '/TwoFactorVerify', lazy: twoFactorVerify },
  { path: '/MobileTwoFactorVerify', lazy: twoFactorVerify },
  { path: '/updatePassword', lazy: async () => ({ Component: (await secondFactor()).UpdatePassword }) },
  { path: '/AddAccount', lazy: async () => ({ Component: (await signUp()).AddAccount }) },
  { path: '/verify/:userID/:uniqueString', lazy: async () => ({ Component: (await signUp()).VerifyEmail }) },
  {
    path: '/passwordresetfromemail/:userID/:uniqueString',
    lazy: async () => ({ Component: (await signUp()).ResetPassword }),
  },
];
