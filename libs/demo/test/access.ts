import { demoSignIn, getMailbox, listDemoUsers, setTestClock } from '#demo/contract';

export default () => [demoSignIn, getMailbox, listDemoUsers, setTestClock];
