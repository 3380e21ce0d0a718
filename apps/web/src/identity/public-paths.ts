/** The pages that need no session. They stand apart from their components so that a test can read them. */
export const PUBLIC_PATHS = [
  ...(['/', '/Home', '/MobileHome', '/MobileLoginSuccess', '/ExpiredLogin', '/ssofailure', '/logout'] as const),
  ...(['/StandardLogin', '/StandardLoginMobile', '/Login/:pathwayID/:type?'] as const),
  ...(['/SAMLLogin', '/ssosignin', '/ssomobilesignin'] as const),
  ...(['/TwoFactorVerify', '/MobileTwoFactorVerify', '/updatePassword', '/AddAccount'] as const),
  ...(['/verify/:userID/:uniqueString', '/passwordresetfromemail/:userID/:uniqueString'] as const),
];
