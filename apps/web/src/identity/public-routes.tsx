import type { RouteObject } from 'react-router';
import { Landing } from './landing';
import { Logout } from './logout';

export const publicRoutes: RouteObject[] = [
  { path: '/', element: <Landing /> },
  { path: '/Home', element: <Landing /> },
  { path: '/ExpiredLogin', element: <Landing expired /> },
  { path: '/logout', element: <Logout /> },
];
