import { ADMINS, AMS_TEAM, ANY_ADMIN, ANY_CLINICIAN, IPU_APPROVERS, REVIEWERS, type Access } from '#kernel';

interface TopicRule {
  /** Completes "E-mail me when …". */
  readonly label: string;
  /** Who is offered the choice. */
  readonly access: Access;
}

/** What people can be told about. Each topic is e-mailed until a user chooses otherwise. An area adds its own here. */
export const TOPICS = {
  accounts: { label: 'someone asks for an account', access: ADMINS },
  signOn: { label: "single sign-on's certificate is about to expire", access: ADMINS },
  ipuQueue: { label: 'an IPU needs a decision', access: IPU_APPROVERS },
  myIpus: { label: 'an IPU of mine is decided, queried or about to expire', access: ANY_CLINICIAN },
  contentReview: {
    label: 'a pathway or toolkit is submitted, reviewed, shared or due for review',
    access: REVIEWERS,
  },
  pathwayWithdrawn: { label: 'a pathway that I used recently is retired or rolled back', access: 'signedIn' },
  myReferrals: { label: 'a referral of mine could not be sent', access: ANY_CLINICIAN },
  careAlerts: { label: 'a care plan alerts my team', access: ANY_CLINICIAN },
  mentions: { label: 'someone mentions me in chat', access: 'signedIn' },
  directMessages: { label: 'someone sends me a direct message', access: 'signedIn' },
  chatReports: { label: 'a chat message is reported', access: ANY_ADMIN },
  urgentFlags: {
    label: 'a new urgent flag is on my list',
    access: { anyOf: ['amsTeam', 'thromboticTeam', 'opioidTeam', 'pharmacyTeam', 'admin'] },
  },
  approvalQueue: { label: 'an approval code needs a decision', access: AMS_TEAM },
  myApprovals: { label: 'an approval code of mine is decided or revoked', access: ANY_CLINICIAN },
  advice: { label: 'a stewardship team has advice for me, or withdraws it', access: { anyOf: ['medicalTeam'] } },
  feedback: { label: 'my prescribing figures for a quarter are ready', access: { anyOf: ['medicalTeam'] } },
} satisfies Record<string, TopicRule>;

export type Topic = keyof typeof TOPICS;
